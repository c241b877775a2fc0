import { type FragmentOf, graphql } from "../_api/graphql";

export const BankFields = graphql("fragment BankFields on Clock { speed bankSeconds incrementSeconds capSeconds }");

export type Clock = FragmentOf<typeof BankFields>;
export type Speed = Clock["speed"];

export const SeatFields = graphql(`
  fragment SeatFields on Seat {
    index name isYou isBot botLevel
    timeZone isAsleep bankSeconds dueAt isResponding cover nudgeAt handOverAt
  }
`);

export const ClockFields = graphql(
  `fragment ClockFields on Game {
    serverTime isPaused isUnattended
    clock { ...BankFields }
    proposal { id kind by awaited isYours needsYourVote closesAt }
    seats { ...SeatFields }
  }`,
  [BankFields, SeatFields],
);

export const ClocksQuery = graphql(
  "query Clocks($people: Int!) { clocks { ...BankFields expectedSeconds(people: $people) } }",
  [BankFields],
);

import { type FragmentOf, graphql } from "../_api/graphql";

export const BankFields = graphql("fragment BankFields on Clock { speed bankSeconds incrementSeconds capSeconds }");

export type Clock = FragmentOf<typeof BankFields>;
export type Speed = Clock["speed"];

export const ClockFields = graphql(
  `fragment ClockFields on Game {
    serverTime isPaused isUnattended
    clock { ...BankFields }
    proposal { id kind by awaited isYours needsYourVote closesAt }
    seats {
      index name isYou isBot botLevel
      timeZone isAsleep bankSeconds dueAt isResponding cover nudgeAt handOverAt
    }
  }`,
  [BankFields],
);

export const ClocksQuery = graphql(
  "query Clocks($people: Int!) { clocks { ...BankFields expectedSeconds(people: $people) } }",
  [BankFields],
);

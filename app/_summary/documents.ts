import { graphql, type ResultOf } from "../_api/graphql";

const RollFields = graphql(`
  fragment RollFields on LuckRoll { round line rival card value die against againstDie win result outcome }
`);

export const SummaryQuery = graphql(
  `query Summary($id: ID!) {
    game(id: $id) {
      id cardSetId customSetName endedAt
      seats { index name playerId isYou isBot cover }
      summary {
        ending winner rounds finalMission failedCrisis finishLine
        parties {
          seat characters { card } combat { value } speed { value } organization faction
          missions { card stepsDone completed } secretMissions
        }
        roundEnds { round line combat }
        milestones { kind seat card round line }
        luck {
          seat rolls wins expectedWins overturned percentile verdict
          luckiest { ...RollFields } unluckiest { ...RollFields }
        }
      }
    }
  }`,
  [RollFields],
);

export type Game = NonNullable<ResultOf<typeof SummaryQuery>["game"]>;
export type Seat = Game["seats"][number];
export type Summary = NonNullable<Game["summary"]>;
export type Party = Summary["parties"][number];
export type RoundEnd = Summary["roundEnds"][number];
export type Milestone = Summary["milestones"][number];
export type Luck = Summary["luck"][number];
export type Roll = ResultOf<typeof RollFields>;

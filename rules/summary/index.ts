import type { CardId } from "../cards/schema/terms";
import type { Seat } from "../engine/state";
import type { OpenParty, SeatSecrets } from "../engine/table";
import { foldTable, type RecordEntry } from "../record/record";
import { type Finish, finishIn } from "./ending";
import { placeIn } from "./lines";
import { type Luck, luckOf } from "./luck";
import { rollsIn } from "./rolls";
import { type Milestone, milestonesIn, type RoundEnd, roundEndsIn } from "./story";

export interface Summary extends Finish {
  winner: Seat | null;
  rounds: number;
  finalMission: CardId;
  parties: (OpenParty & { seat: Seat; secrets: SeatSecrets | null })[];
  roundEnds: RoundEnd[];
  milestones: Milestone[];
  luck: Luck[];
}

/**
 * Sums up the whole record of a finished game. It takes no card set and runs no rule, so that a change to either
 * leaves it as it was. Lines are counted in the log of `reader`.
 */
export function summarize(record: readonly RecordEntry[], reader: Seat): Summary {
  const { open, secrets } = foldTable(record, reader);
  const { phase, winner, round, finalMission, parties } = open;
  if (phase !== "over" || finalMission === null) throw new Error("Only a finished game has a summary");
  const entries = placeIn(reader, record);
  const rolls = rollsIn(entries);
  return {
    ...finishIn(entries, winner),
    winner,
    rounds: round,
    finalMission,
    parties: parties.map((party, seat) => ({ ...party, seat, secrets: secrets[seat] ?? null })),
    roundEnds: roundEndsIn(entries),
    milestones: milestonesIn(entries, finalMission),
    luck: parties.map((_, seat) => luckOf(seat, rolls)),
  };
}

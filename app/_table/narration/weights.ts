import type { LogEntry } from "../types";

/** A line this heavy is told however much else has happened. */
export const VITAL = 20;
const OWN_BONUS = 3;
const DEATH = 6;

const WEIGHTS: Record<string, number> = {
  finalRevealed: VITAL,
  missionCompleted: 10,
  trapSprung: 6,
  fightDecided: 5,
  stepPassed: 5,
  traded: 5,
  attacked: 4,
  cancelled: 4,
  checked: 4,
  escaped: 4,
  played: 4,
  rescued: 4,
  roundBegan: 4,
  stole: 4,
  areaBroughtIn: 3,
  attemptFailed: 3,
  characterJoined: 3,
  expelled: 3,
  lostTurn: 3,
  met: 3,
  sought: 3,
  trapLaid: 3,
  joined: 2,
  moved: 2,
  rested: 2,
};

/** Housekeeping, and the last line, which the ending tells. */
const NOISE = ["dealt", "gameBegan", "phaseBegan", "rolledOff", "reshuffled", "gameEnded"];

export function concerns({ seat, otherSeats }: LogEntry, party: number | null): boolean {
  return party !== null && (seat === party || otherSeats.includes(party));
}

export function isRoll({ fight, check }: LogEntry): boolean {
  return fight !== null || check !== null;
}

/** A line's claim on the viewer's attention. 0 is none. */
export function weightOf(line: LogEntry, viewer: number | null): number {
  if (line.type === "phaseBegan" && line.isCrisis) return VITAL;
  if (line.isOrder || NOISE.includes(line.type)) return 0;
  const isDeath = line.fate === "KILL";
  const weight = isDeath ? DEATH : (WEIGHTS[line.type] ?? 1);
  if (!concerns(line, viewer)) return weight;
  return isDeath || isRoll(line) ? VITAL : weight + OWN_BONUS;
}

/** The `most` heaviest lines, in the order in which they happened. Of equals, the later ones. */
export function heaviest(lines: LogEntry[], viewer: number | null, most: number): LogEntry[] {
  const chosen = lines.toSorted((a, b) => weightOf(a, viewer) - weightOf(b, viewer)).slice(-most);
  return lines.filter((line) => chosen.includes(line));
}

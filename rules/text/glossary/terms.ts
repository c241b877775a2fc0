import type { Keyword } from "../parts";

/** What a card's frame shows by a mark or a number, where its text has no keyword. */
type FrameTerm =
  | "character"
  | "area"
  | "mission"
  | "final"
  | "advantage"
  | "creature"
  | "event"
  | "combatStat"
  | "speedStat"
  | "level"
  | "dieTable"
  | "trade"
  | "drawReward"
  | "missionReward";

export type Term = Keyword | FrameTerm;

export type Definitions = Record<Term, readonly [name: string, meaning: string]>;

/** The section of the rulebook that says more about each term. */
export const TERM_TOPICS = {
  character: "parties",
  legend: "rewards",
  area: "movement",
  mission: "missions",
  final: "final-mission",
  advantage: "advantages",
  creature: "fights",
  event: "exploration",
  combatStat: "fights",
  speedStat: "round",
  level: "exploration",
  dieTable: "exploration",
  trade: "trades",
  drawReward: "rewards",
  missionReward: "missions",
  exhaust: "parties",
  ready: "parties",
  nullify: "parties",
  expel: "movement",
  loseTurn: "parties",
  escape: "fights",
  cancel: "interruptions",
  recruit: "rewards",
  rest: "resting",
  seek: "seeking",
  guardian: "guardians",
  speedCheck: "checks",
  trap: "traps",
  organization: "advantages",
  faction: "advantages",
  crisis: "crisis",
  plot: "advantages",
  magic: "advantages",
  trickery: "advantages",
  ki: "advantages",
  reset: "reset",
  movement: "movement",
  combat: "fights",
  interruption: "interruptions",
  specialResult: "exploration",
  specialReward: "rewards",
  bonus: "missions",
} as const satisfies Record<Term, string>;

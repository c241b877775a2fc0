import type { Lack } from "../../forecast/quests";
import type { Phrase } from "../parts";

/** The chance of a goal, ready to print. `help` is the best card in reserve, if one would raise it. */
export interface Chance {
  now: string;
  help: { card: Phrase; chance: string } | null;
}

export interface GoalWords {
  start: Phrase;
  reveal: Phrase;
  watch: Phrase;
  /** A mission's name, with its next step if it has several. */
  step(mission: Phrase, step: number, steps: number): Phrase;
  attempt(mission: Phrase, area: Phrase | null, chance: Chance | null): Phrase;
  seek(mission: Phrase, areaKinds: string[]): Phrase;
  prepare(mission: Phrase, lack: Lack): Phrase;
  crisis(mission: Phrase, chance: Chance | null): Phrase;
}

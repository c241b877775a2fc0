import type { CardSet } from "../../cards/card-set";
import type { Choice, Prompt } from "../../engine/prompt";
import { sampleWorld } from "../../engine/sample-world";
import type { View } from "../../engine/view";
import type { Random } from "../random";
import { bestOf, mean } from "../worth";
import { type Candidate, wholeAnswer } from "./candidates";
import { winChance } from "./estimate";
import { gameIn, playOut } from "./playout";

/** How hard to look. */
export interface Effort {
  /** The most playouts for one decision, times the players, since a larger table's rounds take longer. */
  playouts: number;
  /** The chance of winning that an option is marked down by, for each unit of worth that `normal` has it behind. */
  trust: number;
}

interface Line {
  id: string;
  draft: readonly Choice[];
  prior: number;
  /** The chance of winning that it led to, in each world so far. */
  results: number[];
}

/** Worlds between two looks at which lines are still in the running. */
const BATCH = 8;
/** A line is dropped once it is this many standard errors from gaining anything worth having. */
const DOUBT = 1.4;
const NEGLIGIBLE = 0.003;
/** How far one rare turn of events can move the chance of winning, before and after the final mission is out. */
const SWING = { early: 0.09, late: 0.3 };
/** Large gaps in `normal`'s scores come of a race, where it is least to be trusted. */
const MOST_BEHIND = 4;

const worthOf = ({ prior, results }: Line): number => prior + mean(results, (result) => result);

function mayOvertake(line: Line, leader: Line, swing: number): boolean {
  const gaps = line.results.map((result, world) => result - (leader.results[world] ?? 0));
  const gap = mean(gaps, (each) => each);
  // A few worlds can all miss a rare turn of events, so the spread is never taken to be nil.
  const variance = mean(gaps, (each) => (each - gap) ** 2) + swing ** 2 / gaps.length;
  return gap + line.prior - leader.prior + DOUBT * Math.sqrt(variance / gaps.length) > NEGLIGIBLE;
}

/** Plays each option out in the same worlds with the same dice, dropping those that fall behind, and gives the best. */
export function search(
  set: CardSet,
  view: View,
  prompt: Prompt,
  options: readonly Candidate[],
  random: Random,
  effort: Effort,
): string[] {
  const { seat } = prompt;
  const { round, parties, finalMission } = view.table.open;
  const swing = finalMission === null ? SWING.early : SWING.late;
  const example = sampleWorld(set, view, random);
  let lines = options.map(({ id, behind }): Line => {
    const prior = (-effort.trust * Math.min(behind, MOST_BEHIND) * 2) / parties.length;
    return { id, draft: wholeAnswer(set, example, prompt, id, random), prior, results: [] };
  });
  for (let left = effort.playouts / parties.length; left > 0 && lines.length > 1; ) {
    for (let sampled = 0; sampled < BATCH; sampled++) {
      const world = sampleWorld(set, view, random);
      const luck = Math.floor(random() * 2 ** 30);
      for (const { draft, results } of lines) {
        const game = gameIn(set, world, luck);
        playOut(game, seat, draft, round);
        results.push(winChance(game, seat));
      }
    }
    left -= BATCH * lines.length;
    const leader = bestOf(lines, worthOf);
    lines = lines.filter((line) => line === leader || (leader && mayOvertake(line, leader, swing)));
  }
  const best = bestOf(lines, worthOf);
  return best ? [best.id] : [];
}

import { apply, createGame, prompts, settle, viewFor } from "../../index";
import { chooseOptions, randomOptions, seededRandom } from "../index";

export const bot = chooseOptions;
export const randomPicks = (_set, view, random) => randomOptions(view.prompt, random);

/** Far more than any game needs, so reaching it means a loop. */
const MOST_DECISIONS = 20_000;

/** Plays a whole game with one chooser per seat. `watch` sees each decision before it is applied. */
export function simulate(set, choosers, number, watch = () => {}) {
  const random = seededRandom(number);
  const seed = number.toString(16).padStart(64, "0");
  let { state, happenings } = createGame(set, { players: choosers.length, seed });
  for (let decisions = 0; decisions < MOST_DECISIONS; decisions++) {
    const settled = settle(set, state);
    state = settled.state;
    happenings.push(...settled.happenings);
    if (state.phase === "over") return { state, events: happenings.map(({ event }) => event) };
    const [{ seat, id }] = prompts(set, state);
    const view = viewFor(set, state, seat);
    const optionIds = choosers[seat](set, view, random);
    watch({ state, view, optionIds });
    const applied = apply(set, state, { seat, promptId: id, optionIds });
    if (!applied.ok) throw new Error(`Game ${number}: ${optionIds} was refused as ${applied.refusal}`);
    state = applied.state;
    happenings.push(...applied.happenings);
  }
  throw new Error(`Game ${number} did not end`);
}

import { playGame } from "../../simulation/play";
import { chooseOptions, randomOptions, seededRandom } from "../index";

export const bot = chooseOptions;
export const randomPicks = (_set, view, random) => randomOptions(view.prompt, random);

/** Plays a whole game with one chooser per seat. `watch` sees each decision before it is applied. */
export function simulate(set, choosers, number, watch?) {
  const random = seededRandom(number);
  const seats = choosers.map((choose) => (view) => choose(set, view, random));
  const { state, happenings } = playGame(set, number.toString(16).padStart(64, "0"), seats, watch);
  return { state, events: happenings.map(({ event }) => event) };
}

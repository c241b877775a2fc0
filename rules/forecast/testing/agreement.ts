import { ok } from "node:assert";
import type { Chances } from "../chances";
import type { Forecast } from "../forecast";
import { bruteForce, type Question, type Tally } from "./brute-force";

function agrees(chances: Chances, tally: Tally) {
  return Object.entries(tally).every(
    ([key, real]) => real > chances[key] - 1e-9 && real < chances[key] + chances.unknown + 1e-9,
  );
}

/** Where in the stack a stake that is already under way can begin, innermost first. */
function floorsOf({ stack }, stake: string) {
  const kinds = { fight: ["fight", "encounter"], check: ["roll"], hazard: ["encounter", "encounters"] }[stake] ?? [];
  const floors = stack.flatMap(({ kind, purpose }, at) => (kinds.includes(kind) && purpose?.of !== "card" ? at : []));
  return floors.length === 0 ? [0] : floors.reverse().slice(0, stake === "hazard" ? undefined : 1);
}

/** Fails unless playing the game out gives these figures, and those of each card that is said to help. */
export function expectAgreement(set, state, forecast: Forecast, asked: Pick<Question, "seat" | "pick" | "budget">) {
  const { stake, helps } = forecast;
  // After one card of a chain, a second could not be told from the first.
  for (const chances of [forecast, ...helps.filter(({ card }) => !asked.pick?.includes(card))]) {
    const tallies = [];
    const matched = floorsOf(state, stake).some((floor) => {
      tallies.push(bruteForce(set, state, { ...asked, stake, floor, spare: chances.card }));
      return agrees(chances, tallies.at(-1));
    });
    ok(matched, JSON.stringify({ asked, chances, tallies, stack: state.stack, party: state.parties[asked.seat] }));
  }
}

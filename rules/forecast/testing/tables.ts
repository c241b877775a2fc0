import { loadCardSet } from "../../cards/parse";
import { defaultSet } from "../../cards/sets";
import { Game } from "../../engine/game";
import { without } from "../../engine/lists";
import { advance } from "../../engine/procedures";
import { unseenCards } from "../../engine/sample-world";
import { sightOf } from "../../guidance/sight";
import { apply, prompts, settle, viewFor } from "../../index";
import { layOut, NAMES } from "../../testing/layout";

/** The shipped set with only these encounters, one copy for each time that a card is named. */
export function withEncounters(ids: string[]) {
  const encounters = defaultSet.data.encounters
    .filter(({ id }) => ids.includes(id))
    .map((card) => ({ ...card, copies: ids.filter((id) => id === card.id).length }));
  return loadCardSet({ ...defaultSet.data, encounters });
}

/** A layout (see testing/layout.ts) of shipped cards, with the rest in their decks. `moves` are as "ana attack:1". */
export function laidOut({ set = defaultSet, dice = [], moves = [], scouted = [], ...layout }) {
  let state = layOut(set, {
    areas: ["tether-quay"],
    ...layout,
    bo: { party: ["captain-nobody", "the-last-gust"], ...layout.bo },
  });
  const decks = unseenCards(set, viewFor(set, state, "everything"));
  for (const [deck, top] of Object.entries<string[]>(layout.decks ?? {})) {
    decks[deck] = [...top, ...top.reduce(without, decks[deck])];
  }
  state.decks = decks;
  for (const { card, guardian } of state.areas) if (scouted.includes(card)) guardian.scoutedBy = [0];

  const left = [...dice];
  const hooks = { chance: (stream) => (stream === "dice" && left.length > 0 ? left.shift() - 1 : undefined) };
  advance(new Game(set, state, hooks));
  state = settle(set, state, hooks, []).state;
  for (const move of moves) {
    const [name, ...optionIds] = move.split(" ");
    const { seat, id } = prompts(set, state).find((prompt) => NAMES[prompt.seat] === name);
    const applied = apply(set, state, { seat, promptId: id, optionIds }, hooks);
    if (!applied.ok) throw new Error(`${move} was refused: ${applied.refusal}`);
    state = settle(set, applied.state, hooks, []).state;
  }
  return { set, state, sight: sightOf(set, viewFor(set, state, 0)) };
}

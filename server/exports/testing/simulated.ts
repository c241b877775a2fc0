import { createHash } from "node:crypto";
import { apply, type CardSet, createGame, loadCardSet, prompts, Recorder, viewFor } from "../../../rules";
import { chooseOptions, seededRandom } from "../../../rules/bots";
import { defaultSet } from "../../../rules/cards/sets";
import { randomInput } from "../../../rules/properties/testing/random-games";
import { offer } from "../../sets/folder";
import { exportRecord } from "../export-game";
import { EXPORT_FORMAT, EXPORT_VERSION } from "../format";
import { hashSeed } from "../seed-hash";
import { parseExport } from "../verify/read-export";

/** A whole game as its export would have it, with no server. Random players do much that bots never would. */
export function simulatedExport(set: CardSet, players: number, number: number, by: "bots" | "random") {
  const seed = createHash("sha256").update(`game ${number}`).digest("hex");
  const random = seededRandom(number);
  const recorder = new Recorder(set, null);
  let { state } = createGame(set, { players, seed }, recorder);
  while (state.phase !== "over") {
    const [prompt] = prompts(set, state);
    const input = randomInput(prompt, random);
    if (by === "bots") input.optionIds = chooseOptions(set, viewFor(set, state, prompt.seat), random);
    state = apply(set, state, input, recorder).state;
  }
  const file = {
    format: EXPORT_FORMAT,
    version: EXPORT_VERSION,
    id: `game ${number}`,
    startedAt: "",
    endedAt: "",
    rounds: state.round,
    winner: state.winner,
    exportedFor: 0,
    seed,
    seedHash: hashSeed(seed),
    seats: [],
    cardSet: { id: offer(set, null).id, content: set.data },
    moves: [],
    record: exportRecord(recorder.finish(state), 0),
  };
  return { file: parseExport(JSON.parse(JSON.stringify(file))), drawn: state.drawn };
}

const WILD_EFFECTS = {
  "nested-roll": [
    {
      do: "roll",
      results: [
        { upTo: 3, effects: [] },
        { upTo: 6, effects: [{ do: "draw", count: 1 }] },
      ],
    },
  ],
  "nested-fight": [{ do: "fight", combat: 5, kind: defaultSet.data.creatureKinds[0].id }],
  "nested-check": [{ do: "check", over: 6, fail: [{ do: "loseTurn" }] }],
  "late-escape": [{ do: "escape" }],
  "late-exit": [{ do: "expel" }],
  "own-reroll": [{ do: "reroll", die: "own" }],
  "their-reroll": [{ do: "reroll", die: "opposing" }],
};

/** What a host's set may do, and the shipped one does not: roll within a roll, and call off one that has fallen. */
export const wildSet = loadCardSet({
  ...defaultSet.data,
  advantages: Object.entries(WILD_EFFECTS).map(([id, effects]) => ({
    id,
    icon: "rolling-dices",
    name: { en: id },
    form: "instant",
    type: "plot",
    timing: "interruption",
    copies: 3,
    answers: [{ on: "roll", whose: "any" }, ...(id === "late-escape" ? [{ on: "attack", whose: "yours" }] : [])],
    effects,
  })),
});

const { areas, areaKinds, characters, encounters, finals } = defaultSet.data;
const PLAGUE = { do: "for", who: "rivals", effects: Array(4).fill({ do: "kill", which: "all" }) };
const lairs = areas.filter(({ rewards }) => rewards.mission).slice(0, 2);

/** A party's last character is often replaced from the discards, and the final mission's area often brought in. */
export const scarceSet = loadCardSet({
  ...defaultSet.data,
  characters: characters.slice(0, 8).map((card) => ({ ...card, combat: 1 })),
  encounters: encounters.map((card) => (card.form === "event" ? { ...card, effects: Array(2).fill(PLAGUE) } : card)),
  areaKinds: [...areaKinds, { id: "lair", name: { en: "lair" } }],
  areas: areas.map((card) => (lairs.includes(card) ? { ...card, kinds: [card.kinds[0], "lair"] } : card)),
  finals: finals.map((card) => ({ ...card, steps: card.steps.map((step) => ({ ...step, at: ["lair"] })) })),
});

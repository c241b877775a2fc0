// Tables for `seatAt`, in the terms of rules/testing/layout.ts and with the shipped cards. The viewer is Ana.
// `dice` are the game's first dice (six at most), and `moves` are made before the page opens.

const ana = {
  party: ["kite-lancer", "rain-witch", "lookout"],
  hand: ["gale-palm", "belaying-pin", "pedal-glider", "supply-drop"],
  missions: ["hold-the-chain", "the-rim-race"],
  in: "tether-quay",
};
const bo = { party: ["anchor-smith", "harpooner"], hand: ["jar-of-wind"], missions: ["catch-a-star", "the-white-ray"] };
const cy = {
  party: ["post-runner", "bell-ringer"],
  missions: ["the-pirate-duke", "the-lost-flock"],
  in: "chime-steps",
};

const midGame = {
  round: 6,
  ana,
  bo: { ...bo, in: "the-idle-mill" },
  cy,
  areas: ["tether-quay", "the-idle-mill", "chime-steps", "bamboo-deep", "wreckers-roost", "thunder-anvil"],
  guardians: { "wreckers-roost": "winch-crab", "thunder-anvil": "hungry-roc" },
  faceUp: ["wreckers-roost"],
  traps: [["cargo-snare", "bamboo-deep", "bo"]],
  discards: { advantage: ["all-hands", "canary"], encounter: ["rigging-rats"], character: ["stoker"] },
};

/** The middle of a three-player game at the start of a phase. `mine` changes Ana's party. */
export function table(from: string, mine = {}, rest = {}) {
  return { ...midGame, from, ana: { ...ana, ...mine }, ...rest };
}

const together = { bo: { ...bo, in: "tether-quay" } };
const ambush = (encounter: string, dice: number[]) => ({ decks: { encounter: [encounter] }, dice: [5, ...dice] });
const nearlyDone = {
  in: "the-idle-mill",
  party: ["old-ballast", "toll-keeper", "falconer", "kite-lancer"],
  hand: [],
  missions: ["the-rim-race"],
};
const veteran = { ...nearlyDone, completed: ["hold-the-chain"] };
const crisis = { final: "the-wind-eater", crisisRound: 6 };
const OFFER_FROM_BO = ["bo trade ana", "bo give jar-of-wind", "bo request lookout", "bo request", "bo send"];
const seeking = { guardians: {}, traps: [] };
const boFirst = { order: ["bo", "ana", "cy"] };

/** One table for each kind of prompt, under the name of that kind. */
export const PROMPTS = {
  KEEP_CHARACTER: { from: "setup", cy: {} },
  GIVE_UP_ADVANTAGE: { from: "setup", cy: {}, moves: ["ana pickCard rain-witch"] },
  RESET: table("reset", { exhausted: ["rain-witch"] }),
  HIRE: table(
    "reset",
    { party: ["lookout"] },
    {
      moves: ["ana pass", "bo discard harpooner", "bo pass", "cy pass"],
      bo: { ...bo, party: [...bo.party, "purser"] },
    },
  ),
  TAKE_ADVANTAGE: table(
    "reset",
    { hand: [] },
    {
      bo: { ...bo, hand: ["jar-of-wind", "lullaby"] },
      cy: { ...cy, hand: ["zip-line"] },
      moves: ["ana pass", "bo discard lullaby", "bo pass", "cy pass"],
    },
  ),
  MOVEMENT: table("movement"),
  DISCARD_AREA: table("movement", {}, { ...seeking, moves: ["ana seek"] }),
  SAVE_AREA: table("movement", {}, { ...seeking, ...boFirst, moves: ["bo seek", "bo pickArea wreckers-roost"] }),
  INTERACTION: table("interaction", {}, together),
  COMPOSE_TRADE: table("interaction", {}, { moves: ["ana trade bo", "ana give supply-drop"] }),
  ANSWER_TRADE: table("interaction", {}, { ...boFirst, moves: OFFER_FROM_BO }),
  TRADE_BACK: table("interaction", {}, { ...boFirst, moves: [...OFFER_FROM_BO, "ana accept"] }),
  EXPLORE: table("exploration", { completed: ["hold-the-chain"], missions: ["the-rim-race"] }),
  REWARD: table("exploration", { in: "the-idle-mill" }, { dice: [1] }),
  REVEAL: table(
    "exploration",
    { ...nearlyDone, begun: [{ card: "hold-the-chain", passedAt: ["the-idle-mill"] }] },
    {
      dice: [1, 6, 1],
      moves: ["ana attempt hold-the-chain"],
    },
  ),
  FIGHT: table("interaction", {}, { ...together, dice: [5, 2], moves: ["ana attack bo"] }),
  STEAL: table(
    "interaction",
    { party: ["old-ballast", "lookout"], hand: [] },
    { ...together, dice: [5, 2], moves: ["ana attack bo"] },
  ),
  MOMENT: table(
    "interaction",
    { party: ["lookout"], hand: ["turn-the-tables", "over-the-side", "belaying-pin"] },
    { ...together, ...boFirst, moves: ["bo attack ana"] },
  ),
  PICK_CHARACTER: table(
    "exploration",
    { party: ["lookout", "old-admiral"], nullified: ["lookout"], hand: [] },
    ambush("mutineers", [1, 6]),
  ),
  DISCARD: table(
    "exploration",
    { party: ["lookout"], in: "the-idle-mill", missions: ["ransom-the-pilot", "the-rim-race"] },
    { dice: [1], moves: ["ana attempt ransom-the-pilot"] },
  ),
  BRANCH: table("movement", {}, { moves: ["ana play pedal-glider"] }),
  DESTINATION: table(
    "exploration",
    { in: "thunder-anvil", hand: [], party: ["lookout", "anchor-smith"] },
    {
      bo: { ...bo, in: "the-idle-mill", party: ["harpooner"] },
      guardians: {},
      decks: { encounter: ["crumbling-edge"] },
      dice: [3, 1],
      moves: ["ana branch 1"],
    },
  ),
  RECLAIM: table("reset", { hand: ["trawl-net"] }, { moves: ["ana play trawl-net"] }),
  PAYER: table("reset", { hand: ["sawn-planks"] }, { moves: ["ana play sawn-planks"] }),
  TARGET: table("reset", { hand: ["hornet-jar"] }, { moves: ["ana play hornet-jar"] }),
  COST: table("exploration", { in: "the-idle-mill" }, { dice: [1], moves: ["ana legend"] }),
};

const fullParty = (party: string[], missions: string[], area: string) => ({ party, missions, in: area });

/** Other things that a table must show well. */
export const SIGHTS = {
  waiting: table("movement", {}, boFirst),
  reroll: table(
    "interaction",
    { party: ["lookout", "purser"], hand: ["second-wind"] },
    { ...together, dice: [2, 3], moves: ["ana attack bo"] },
  ),
  creature: table("movement", {}, { dice: [3, 4], moves: ["ana move wreckers-roost"] }),
  /** Five players, ten areas, and all that a party can hold. */
  crowded: table(
    "movement",
    {
      party: ["kite-lancer", "rain-witch", "lookout", "crane-abbess"],
      exhausted: ["rain-witch"],
      nullified: ["kite-lancer"],
      hand: [...ana.hand, "turn-the-tables", "hornet-jar"],
      missions: ["the-rim-race"],
      completed: ["hold-the-chain"],
      organization: "salvage-guild",
      faction: "the-red-sails",
    },
    {
      final: "the-still-king",
      crisisRound: 8,
      bo: {
        ...bo,
        party: [...bo.party, "ships-surgeon", "captain-nobody"],
        in: "tether-quay",
        faction: "the-low-isles",
      },
      di: fullParty(
        ["tea-master", "bailiff", "falconer", "purser"],
        ["the-mad-orrery", "raise-the-mast"],
        "tether-quay",
      ),
      ed: fullParty(["tin-knight", "stowaway", "relic-diver"], ["the-long-vigil", "chart-the-drift"], "undertown"),
      areas: [...midGame.areas, "the-great-bellows", "root-bridges", "vane-temple", "undertown"],
      traps: [...midGame.traps, ["buried-stash", "wreckers-roost", "ana"], ["magpie-lure", "wreckers-roost", "cy"]],
    },
  ),
  crisis: table(
    "exploration",
    { ...veteran, in: null, hand: ["gale-palm"] },
    { ...crisis, bo, cy: { ...cy, in: null } },
  ),
  won: table("exploration", { ...veteran, in: null }, { ...crisis, bo, cy: { ...cy, in: null }, dice: [6, 1] }),
  everybodyLost: table(
    "exploration",
    { ...veteran, in: null },
    { ...crisis, bo, cy: { ...cy, in: null }, dice: [2, 2] },
  ),
};

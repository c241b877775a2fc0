// Small cards for rule tests. A maker returns the card's id, and a scene builds its set from the ids that it is given.

const written = new Map();

function maker(list, defaults) {
  return (name, fields = {}) => {
    let id = name;
    for (let copy = 2; written.has(id); copy++) id = `${name}-${copy}`;
    written.set(id, { list, card: { id, name: { en: name }, icon: "card", ...defaults, ...fields } });
    return id;
  };
}

const steps = [{ at: ["ruin"], tasks: [] }];

export const character = maker("characters", { combat: 1, speed: 1 });
export const legend = maker("legends", { combat: 6, speed: 6 });
/** Unless it says otherwise, a 2 meets one encounter, a 3 two and a 4 three. */
export const area = maker("areas", { level: 3, kinds: ["wild"], hue: 0, table: [0, 1, 2, 3, 0, 0], rewards: {} });
export const mission = maker("missions", { steps, bonus: {} });
export const finalMission = maker("finals", { steps, crisis: 2, crisisTasks: [{ do: "check", over: 8 }] });
export const organization = maker("advantages", { form: "organization", type: "plot" });
export const faction = maker("advantages", { form: "faction", type: "plot" });

const anyInstant = maker("advantages", { form: "instant", type: "plot" });
const anyTrap = maker("advantages", { form: "trap", type: "plot" });
const anyCreature = maker("encounters", { form: "creature", level: 1, creatureKind: "beast" });
const anyEvent = maker("encounters", { form: "event", level: 1 });

export const instant = (name, timing, effects, fields?) => anyInstant(name, { timing, effects, ...fields });
export const trap = (name, effects, fields?) => anyTrap(name, { effects, ...fields });
export const creature = (name, combat, fields?) => anyCreature(name, { combat, ...fields });
export const event = (name, effects, fields?) => anyEvent(name, { effects, ...fields });

/** An interruption for one kind of moment, anyone's unless the trigger says whose. */
export function answer(name, trigger, effects, fields?) {
  const answers = [{ whose: "any", ...(typeof trigger === "string" ? { on: trigger } : trigger) }];
  return instant(name, "interruption", effects, { answers, ...fields });
}

export const combat = (amount, during?) => ({ do: "boost", stat: "combat", amount, ...(during && { during }) });
export const speed = (amount, during?) => ({ do: "boost", stat: "speed", amount, ...(during && { during }) });
export const on = (who, ...effects) => ({ do: "for", who, effects });
export const foe = (strength, kind = "beast") => ({ do: "fight", combat: strength, kind });
export const inRuins = (...tasks) => ({ at: ["ruin"], tasks });
export const EXPEL = { do: "expel" };
export const LOSE_TURN = { do: "loseTurn" };
export const ESCAPE = { do: "escape" };
export const CANCEL = { do: "cancel" };
export const MOVE = { do: "move", to: "chosen" };

export const scout = character("scout", { combat: 1, speed: 4 });
export const monk = character("monk", { combat: 2, speed: 2, skills: ["ki"] });
export const mage = character("mage", { combat: 1, speed: 1, skills: ["magic"] });
export const thief = character("thief", { combat: 1, speed: 3, skills: ["trickery"] });
export const knight = character("knight", { combat: 4, speed: 1 });
export const squire = character("squire");
export const porter = character("porter");
export const titan = legend("titan");

export const marsh = area("marsh");
export const heath = area("heath");
export const grove = area("grove", { rewards: { advantages: 2, recruit: true } });
export const market = area("market", { kinds: ["town"], trade: true });
export const crypt = area("crypt", { kinds: ["ruin"], rewards: { mission: true } });
export const tower = area("tower", { kinds: ["ruin"], rewards: { mission: true } });

export const rat = creature("rat", 0);
export const wolf = creature("wolf", 3);
export const ogre = creature("ogre", 7);
export const breeze = event("breeze", [speed(1)]);

/** Advantages to hold, draw and discard. They can be played only with no hand, so never. */
export const [coin, gem, key, map, rope, bell] = ["coin", "gem", "key", "map", "rope", "bell"].map((name) =>
  instant(name, "reset", [combat(1)], { when: { is: "handAtMost", size: 0 } }),
);
export const drill = instant("drill", "reset", [combat(1)]);
export const strike = instant("strike", "combat", [combat(2)]);
export const counter = answer("counter", { on: "play", whose: "rival" }, [CANCEL]);
export const errand = mission("errand");

function several(count, make) {
  return Array.from({ length: count }, make);
}

/** Enough for five players (R3.4), so that any scene's set passes its checks. A scene deals none of them. */
export const SPARES = {
  characters: several(20, () => character("spare-character")),
  areas: several(11, () => area("spare-area", { kinds: ["wild", "town", "ruin"], rewards: { mission: true } })),
  missions: several(10, () => mission("spare-mission")),
  finals: several(2, () => finalMission("spare-final")),
  advantages: several(20, () => instant("spare-advantage", "reset", [combat(1)])),
  encounters: several(11, () => creature("spare-creature", 1)),
};

function idsIn(value) {
  if (typeof value === "string") return written.has(value) ? [value] : [];
  return value && typeof value === "object" ? Object.values(value).flatMap(idsIn) : [];
}

/** A set file with every card that is named anywhere in `cards`. */
export function setWith(cards) {
  const kinds = (...ids) => ids.map((id) => ({ id, name: { en: id } }));
  const lists = { characters: [], legends: [], areas: [], missions: [], finals: [], advantages: [], encounters: [] };
  for (const id of new Set(idsIn(cards))) lists[written.get(id).list].push(structuredClone(written.get(id).card));
  return {
    format: 1,
    name: { en: "Test set" },
    areaKinds: kinds("wild", "town", "ruin"),
    creatureKinds: kinds("beast", "undead"),
    ...lists,
  };
}

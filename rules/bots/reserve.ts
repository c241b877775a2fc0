import type { Action, Powers } from "../cards/schema/action";
import type { Verb } from "../cards/schema/effect";
import type { AdvantageType, Timing } from "../cards/schema/terms";
import { expected, type Reading } from "./effects";
import { Memo } from "./memo";
import type { Side, Situation } from "./situation";
import { amountFor, holds, type Setting } from "./strength";
import { sum } from "./worth";

/** The Combat or Speed that an unseen card is taken to hold. */
const UNSEEN_CARD = 0.9;

function liftReading(s: Situation, side: Side, stat: "combat" | "speed", setting: Setting): Reading {
  const price = (verb: Verb, subject: Side): number => {
    if (verb.do === "foe") return stat === "combat" && setting.foe ? -verb.amount : 0;
    if (verb.do !== "boost" || verb.stat !== stat || verb.during === "nextRound") return 0;
    return amountFor(verb.amount, subject, setting) * (subject === side ? 1 : -1);
  };
  return {
    reader: side,
    setting,
    price,
    chance: (when, subject) => Number(holds(when, subject, setting)),
    members: (who) => (who === "opponent" ? s.rivals.slice(0, 1) : []),
  };
}

/** The cards and abilities of one timing that could lift a total, and whether any of them asks where the party is. */
interface Lifters {
  cards: (Action & { type: AdvantageType })[];
  sources: Powers[];
  local: boolean;
}

const locality = new WeakMap<Action, boolean>();

function isLocal(action: Action): boolean {
  const local =
    locality.get(action) ?? /"(inArea|areaLevel|check)"/.test(JSON.stringify([action.when, action.effects]));
  locality.set(action, local);
  return local;
}

function liftersOf({ set }: Situation, { hand, powers }: Side, timing: Timing): Lifters {
  const cards = hand
    .map((id) => set.advantage(id))
    .filter((card) => card.form === "instant")
    .filter((card) => card.timing === timing);
  const sources = powers.filter(({ abilities }) => abilities.some((ability) => ability.timing === timing));
  return { cards, sources, local: cards.some(isLocal) || sources.some(({ abilities }) => abilities.some(isLocal)) };
}

const lifters = new Memo<Lifters>();
const reserves = new Memo<number>();

/** How far a side could raise a total with the cards and abilities of one timing, each character paying once. */
export function reserve(
  s: Situation,
  side: Side,
  timing: "combat" | "movement",
  stat: "combat" | "speed",
  setting: Setting,
): number {
  if (side.seat !== s.me.seat) return side.party.handSize * UNSEEN_CARD;
  const held = lifters.get(side, timing, () => liftersOf(s, side, timing));
  if (held.cards.length + held.sources.length === 0) return 0;
  const key = `${timing}${stat}${held.local && setting.area?.id} ${setting.foe} ${setting.role}${setting.attempting}`;
  return reserves.get(side, key, () => totalLift(held, timing, liftReading(s, side, stat, setting)));
}

function totalLift({ cards, sources }: Lifters, timing: Timing, reading: Reading): number {
  const { reader: side, setting } = reading;
  const lift = (action: Action): number =>
    action.timing === timing && (!action.when || holds(action.when, side, setting))
      ? Math.max(0, expected(action.effects, side, reading))
      : 0;

  const ready = side.characters.filter(({ id }) => side.party.characters.some((m) => m.card === id && !m.exhausted));
  const pay = (type: AdvantageType): boolean => {
    if (type === "plot") return true;
    const payer = ready.findIndex(({ skills }) => skills.includes(type));
    return payer >= 0 && ready.splice(payer, 1).length > 0;
  };
  const bestFirst = cards
    .map((card) => ({ type: card.type, lift: lift(card) }))
    .filter((card) => card.lift > 0)
    .sort((a, b) => b.lift - a.lift);
  const fromCards = sum(bestFirst, (card) => (pay(card.type) ? card.lift : 0));
  const unspent = sources.filter((source) => !("skills" in source) || ready.some((member) => member === source));
  return fromCards + sum(unspent, ({ abilities }) => sum(abilities, lift));
}

import type { Ability, Powers } from "../cards/schema/action";
import type { AdvantageCard, CharacterCard } from "../cards/schema/card";
import type { CardId } from "../cards/schema/terms";
import { PARTY_LIMIT } from "../engine/totals";
import { Memo } from "./memo";
import type { Side, Situation } from "./situation";
import { amountFor } from "./strength";
import { statWeights, typicalChance, typicalWorth } from "./typical";
import { sum, WORTH } from "./worth";

// What it is worth to a side to have a card.

const SKILL = 0.3;
/** How many times an ability is expected to be worth using. */
const USES = 2.5;

function abilityWorth(s: Situation, side: Side, { effects, when, cost }: Ability): number {
  const gain = typicalWorth(s, side, effects) - (cost === "discard" ? 0.3 : 0);
  return Math.max(0, gain) * USES * (when ? typicalChance(when, side) : 1);
}

export function powersWorth(s: Situation, side: Side, { passives, abilities }: Powers): number {
  const { combat, speed } = statWeights(s, side);
  const weights = { combat, speed, draw: 1, handLimit: 0.4 };
  const lasting = sum(passives, ({ stat, amount, when }) => {
    // A party soon fills up, so what counts characters is judged at full size.
    const perCharacter = typeof amount !== "number" && amount.per === "character";
    const size = perCharacter ? amount.each * PARTY_LIMIT : amountFor(amount, side, side);
    return size * weights[stat] * (when ? typicalChance(when, side) : 1);
  });
  return lasting + sum(abilities, (ability) => abilityWorth(s, side, ability));
}

const worths = new Memo<number>();

export function characterWorth(s: Situation, side: Side, id: CardId): number {
  return worths.get(side, id, () => weighCharacter(s, side, id));
}

function weighCharacter(s: Situation, side: Side, id: CardId): number {
  const card: CharacterCard = s.set.character(id);
  const weights = statWeights(s, side);
  const rare = card.skills.filter((skill) => !side.characters.some((c) => c.id !== id && c.skills.includes(skill)));
  const body = card.combat * weights.combat + card.speed * weights.speed;
  // An ability that counts skills counts its own character's.
  const joins = card.abilities.length > 0 && !side.characters.includes(card);
  const withIt = joins ? { ...side, characters: [...side.characters, card] } : side;
  return body + (card.skills.length + rare.length) * SKILL * 0.5 + powersWorth(s, withIt, card);
}

function worthIfPaid(s: Situation, side: Side, card: AdvantageCard): number {
  if (card.form === "trap") {
    const effect = typicalWorth(s, side, card.effects);
    return effect > 0 ? effect * 0.6 : WORTH.card * 0.5;
  }
  if (card.form === "instant") {
    const often = card.when ? 0.3 + 0.7 * typicalChance(card.when, side) : 1;
    return Math.min(3, typicalWorth(s, side, card.effects)) * often * (card.timing === "interruption" ? 0.7 : 1);
  }
  const held = side.party[card.form];
  const old = held ? s.set.advantage(held) : null;
  return powersWorth(s, side, card) - (old && "passives" in old ? powersWorth(s, side, old) : 0);
}

/** Even a card that cannot be played pays for a legend, a mission or an area. */
const SCRAP = 0.2;

export function advantageWorth(s: Situation, side: Side, id: CardId): number {
  return worths.get(side, id, () => weighAdvantage(s, side, id));
}

function weighAdvantage(s: Situation, side: Side, id: CardId): number {
  const card = s.set.advantage(id);
  const { type } = card;
  const payable = type === "plot" || side.characters.some(({ skills }) => skills.includes(type));
  const hope = side.party.characters.length < PARTY_LIMIT ? 0.55 : 0.1;
  return Math.max(SCRAP, worthIfPaid(s, side, card) * (payable ? 1 : hope));
}

/** Of a character or an advantage, to the bot. */
export function cardWorth(s: Situation, id: CardId): number {
  return s.set.card(id).kind === "advantage" ? advantageWorth(s, s.me, id) : characterWorth(s, s.me, id);
}

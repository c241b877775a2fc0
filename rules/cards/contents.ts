import type { Ability, Action, Powers } from "./schema/action";
import type { Card } from "./schema/card";
import type { Effect } from "./schema/effect";

const NO_POWERS: Powers = { passives: [], abilities: [] };

/** What a card lends the party that has it in play. A mission lends its bonus once completed. */
export function powersOf(card: Card): Powers {
  if (card.kind === "mission") return card.bonus;
  return "abilities" in card ? card : NO_POWERS;
}

export function abilityOf(card: Card, index: number): Ability {
  const ability = powersOf(card).abilities[index];
  if (!ability) throw new Error(`A card has no ability ${index}`);
  return ability;
}

/** An effect tree on a card, with the field that holds it and the action, if any, that starts it. */
export interface Script {
  field: string;
  effects: readonly Effect[];
  action: Action | null;
}

export function scriptsOf(card: Card): Script[] {
  const prefix = card.kind === "mission" ? "bonus." : "";
  const scripts = powersOf(card).abilities.map(
    (action, at): Script => ({ field: `${prefix}abilities.${at}`, effects: action.effects, action }),
  );
  const add = (field: string, effects: Effect[] | undefined, action: Action | null = null): void => {
    if (effects) scripts.push({ field, effects, action });
  };
  if (card.kind === "area") {
    add("onSeek", card.onSeek);
    add("special", card.special);
    add("rewards.special", card.rewards.special);
  }
  if ("effects" in card) add("effects", card.effects, card.form === "instant" ? card : null);
  if (card.kind === "encounter" && card.form === "creature") {
    add("onWin", card.onWin);
    add("onLoss", card.onLoss);
  }
  return scripts;
}

import type { AreaCard } from "../cards/schema/card";
import type { Amount, Condition, Modifier, Stat } from "../cards/schema/modifier";
import type { Side } from "./situation";

/** Where a party might be and what it might be doing: the table shows totals only for where it is now. */
export interface Setting {
  area: AreaCard | null;
  /** The kind of creature that it fights. */
  foe?: string;
  role?: "attacker" | "defender";
  attempting?: boolean;
}

/** A change to a party's totals that is being considered. */
export interface Shift {
  combat: number;
  speed: number;
}

export const NO_SHIFT: Shift = { combat: 0, speed: 0 };

export function holds(when: Condition, side: Side, setting: Setting): boolean {
  switch (when.is) {
    case "inArea":
      return when.kinds.some((kind) => setting.area?.kinds.includes(kind));
    case "fightingCreature":
      return setting.foe !== undefined && (when.kinds?.includes(setting.foe) ?? true);
    case "fightingParty":
      return setting.role !== undefined && (when.as ?? setting.role) === setting.role;
    case "attempting":
      return setting.attempting === true;
    case "skilled":
      return side.characters.some(({ skills }) => skills.includes(when.skill));
    case "partyAtMost":
      return side.party.characters.length <= when.size;
    case "handAtMost":
      return side.party.handSize <= when.size;
    case "behind":
      return side.behind;
  }
}

export function amountFor(amount: Amount, side: Side, { area }: Setting): number {
  if (typeof amount === "number") return amount;
  switch (amount.per) {
    case "character":
      return amount.each * side.party.characters.length;
    case "completedMission":
      return amount.each * side.completed;
    case "advantageInHand":
      return amount.each * side.party.handSize;
    case "areaLevel":
      return amount.each * (area?.level ?? 0);
    case "skill":
      return amount.each * side.characters.filter(({ skills }) => skills.includes(amount.skill)).length;
  }
}

function lent(passives: readonly Modifier[], stat: Stat, side: Side, setting: Setting): number {
  let total = 0;
  for (const passive of passives) {
    const applies = passive.stat === stat && (!passive.when || holds(passive.when, side, setting));
    if (applies) total += amountFor(passive.amount, side, setting);
  }
  return total;
}

export function statIn(side: Side, stat: Exclude<Stat, "handLimit">, setting: Setting): number {
  const own = (stat === "draw" ? 0 : side.base[stat]) + lent(side.passives, stat, side, setting);
  return Math.max(0, own + (setting.area ? lent(setting.area.passives, stat, side, setting) : 0));
}

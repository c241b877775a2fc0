import type { Effect } from "../schema/effect";
import type { Amount } from "../schema/modifier";
import type { SetInput } from "../schema/set";
import type { Words } from "../schema/terms";

// Shorthands for what most cards say. Each gives plain data.

export type Cards<Pile extends keyof SetInput> = NonNullable<SetInput[Pile]>;

export function both(en: string, zh: string): Words {
  return { en, "zh-Hant": zh };
}

export function face(id: string, icon: string, en: string, zh: string): { id: string; icon: string; name: Words } {
  return { id, icon, name: both(en, zh) };
}

export function draw(count: number): Effect {
  return { do: "draw", count };
}

export function combat(amount: Amount, during?: "round" | "nextRound"): Effect {
  return { do: "boost", stat: "combat", amount, ...(during && { during }) };
}

export function speed(amount: Amount, during?: "round" | "nextRound"): Effect {
  return { do: "boost", stat: "speed", amount, ...(during && { during }) };
}

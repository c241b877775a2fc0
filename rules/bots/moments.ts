import { scriptsOf } from "../cards/contents";
import type { Effect } from "../cards/schema/effect";
import type { Moment } from "../engine/prompt";
import { atStake, gainFrom, outlookFor } from "./outlook";
import { frameOf, type Side, type Situation, sideAt } from "./situation";
import { NO_SHIFT } from "./strength";
import { DIE, mean } from "./worth";

export function momentNow(s: Situation): Moment | null {
  return frameOf(s, "moment")?.moment ?? null;
}

/** The effects that a cancel would stop, and whom they would fall on. */
export function answered(s: Situation): { effects: readonly Effect[]; subject: Side } | null {
  const moment = momentNow(s);
  if (moment?.on !== "play" && moment?.on !== "trap" && moment?.on !== "encounter") return null;
  const card = s.set.card(moment.card);
  const subject = moment.on === "trap" && moment.victims.includes(s.me.seat) ? s.me : sideAt(s, moment.seat);
  const harmless = card.kind === "encounter" && (card.form === "creature" || card.level > (subject.area?.level ?? 3));
  const ability = moment.on === "play" ? frameOf(s, "play")?.ability : null;
  return { effects: harmless ? [] : (scriptsOf(card)[ability ?? 0]?.effects ?? []), subject };
}

export function rerollWorth(s: Situation, side: Side, die: "own" | "opposing"): number {
  const moment = momentNow(s);
  if (moment?.on !== "roll" || moment.of === "card") return 0;
  const shown = moment.dice[(moment.seat === side.seat) === (die === "own") ? 0 : 1];
  if (shown === undefined) return 0;
  if (moment.of === "exploration") {
    const danger = (face: number): number => Number(side.area?.table[face - 1]) || 0;
    return 0.1 * atStake(s, side) * (danger(shown) - mean(DIE, danger));
  }
  const outlook = outlookFor(s, side);
  const stat = moment.of === "fight" ? "combat" : "speed";
  return mean(DIE, (face) => gainFrom(outlook, stat, die === "own" ? face - shown : shown - face));
}

/** What is saved by not seeing the fight through. Fleeing a guardian or a mission's foe still costs the turn. */
export function escapeWorth(s: Situation, side: Side): number {
  const met = frameOf(s, "encounter");
  const forfeits = met ? met.guards !== null : frameOf(s, "attempt") !== undefined;
  return -outlookFor(s, side)(NO_SHIFT) - (forfeits ? atStake(s, side) : 0);
}

// The arithmetic of one wait's time. A pause, a cover, downtime and new sleep hours all stop a timer and start it again.
import type { Game, Seat, Wait } from "../games/game";
import { DAY, HOUR, SILENCE_MS, SLEEP_MAX_HOURS } from "./limits";
import { isLive, paceOf } from "./presets";
import { afterWaking, NO_SLEEP, nextAwake, type SleepHours, wakingBetween } from "./waking";

/** With the hour that the end of summer time adds. */
const LONGEST_NIGHT = (SLEEP_MAX_HOURS + 1) * HOUR;

export function seatAt(game: Game, { seat }: Wait): Seat {
  const found = game.seats[seat];
  if (!found) throw new Error(`Game ${game.id} waits on seat ${seat}, which it does not have.`);
  return found;
}

/** A turn with no clock is timed too, for its three silent days, but nothing fires at their end. */
function hasDeadline(game: Game, wait: Wait): boolean {
  return wait.isPrivate || game.clock !== null;
}

function hoursOf(game: Game, wait: Wait): SleepHours {
  return (hasDeadline(game, wait) && !isLive(game.clock) && seatAt(game, wait).owner) || NO_SLEEP;
}

/** A stopped timer with this much time, and room for every night that can fall within it. */
export function withTime(wait: Wait, leftMs: number): Wait {
  const nights = Math.ceil(leftMs / (DAY - LONGEST_NIGHT)) + 1;
  return { ...wait, leftMs, limitMs: leftMs + nights * LONGEST_NIGHT, runsFrom: null, dueAt: null };
}

/** A stopped timer for a new turn, or a new response. */
export function wound(game: Game, wait: Wait, bankMs: number | null | undefined): Wait {
  const forTurn = game.clock ? (bankMs ?? game.clock.bankMs) : SILENCE_MS;
  return withTime({ ...wait, isWarned: false }, wait.isPrivate ? paceOf(game.clock).privateWait : forTurn);
}

export function stopped(game: Game, wait: Wait, at: Date): Wait {
  if (!wait.runsFrom) return wait;
  const limitMs = Math.max(0, wait.limitMs - Math.max(0, at.getTime() - wait.runsFrom.getTime()));
  const leftMs = Math.max(0, wait.leftMs - wakingBetween(hoursOf(game, wait), wait.runsFrom, at));
  return { ...wait, leftMs: Math.min(leftMs, limitMs), limitMs, runsFrom: null, dueAt: null };
}

/** It stays stopped in a pause, and for a bot. */
export function started(game: Game, wait: Wait, now: Date): Wait {
  if (game.pausedAt || seatAt(game, wait).controller !== "person") return wait;
  const spentAt = afterWaking(hoursOf(game, wait), now, wait.leftMs).getTime();
  const dueAt = hasDeadline(game, wait) ? new Date(Math.min(spentAt, now.getTime() + wait.limitMs)) : null;
  return { ...wait, runsFrom: now, dueAt };
}

/** When its player is to hear that time is low: in their waking hours, and not before half of the time is gone. */
export function warningTime(game: Game, wait: Wait): Date | null {
  const { runsFrom, dueAt } = wait;
  const notice = wait.isPrivate ? paceOf(game.clock).privateWarning : turnWarning(game);
  if (!runsFrom || !dueAt || wait.isWarned || notice === 0) return null;
  const hours = hoursOf(game, wait);
  const left = wakingBetween(hours, runsFrom, dueAt);
  const time = nextAwake(hours, afterWaking(hours, runsFrom, Math.max(left - notice, Math.floor(left / 2))));
  return time < dueAt ? time : null;
}

function turnWarning({ clock }: Game): number {
  return clock ? Math.floor(clock.bankMs / 5) : 0;
}

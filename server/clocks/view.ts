import type { Clock, Cover, Proposal } from "../../db/schema";
import type { Game, Seat } from "../games/game";
import { isLive, paceOf } from "./presets";
import { present, publicWait } from "./standing";
import { NO_SLEEP, type SleepHours } from "./waking";

export interface ProposalView extends Omit<Proposal, "closesAt"> {
  closesAt: Date;
  awaited: number[];
  isYours: boolean;
  needsYourVote: boolean;
}

/** A game's time, as one of its players may know it. */
export interface ClockView {
  clock: Clock | null;
  dueAt: Date | null;
  pausedAt: Date | null;
  isUnattended: boolean;
  proposal: ProposalView | null;
}

export interface SeatClockView {
  hours: SleepHours;
  cover: Cover | null;
  coveredAt: Date | null;
  bankMs: number | null;
  dueAt: Date | null;
  isResponding: boolean;
  nudgeAt: Date | null;
  handOverAt: Date | null;
}

export function viewClock(game: Game, own: Seat): ClockView {
  return {
    clock: game.clock,
    dueAt: game.waits.find(({ seat }) => seat === own.index)?.dueAt ?? null,
    pausedAt: game.pausedAt,
    isUnattended: game.status === "PLAYING" && present(game).length === 0,
    proposal: game.status === "PLAYING" && game.proposal ? viewProposal(game, game.proposal, own) : null,
  };
}

function viewProposal(game: Game, proposal: Proposal, own: Seat): ProposalView {
  const awaited = present(game).flatMap(({ index }) => (proposal.agreed.includes(index) ? [] : index));
  return {
    ...proposal,
    closesAt: new Date(proposal.closesAt),
    awaited,
    isYours: proposal.by === own.index,
    needsYourVote: awaited.includes(own.index),
  };
}

/** With no `own` seat, the viewer only holds a link, and is not told where anybody lives or when they sleep. */
export function viewSeatClock(game: Game, seat: Seat, own: Seat | undefined): SeatClockView {
  const open = publicWait(game, seat);
  const known = seat === own ? game.waits.find((wait) => wait.seat === seat.index) : open;
  const mayPrompt = own?.controller === "person" && seat !== own;
  const hasBank = seat.controller === "person";
  // A slow clock stops at night, so its deadlines and banks would give a player's hours away.
  const showsTime = own !== undefined || isLive(game.clock) || !game.startedAt;
  return {
    hours: (own && seat.owner) ?? NO_SLEEP,
    cover: seat.cover,
    coveredAt: seat.coveredAt,
    bankMs: game.clock && hasBank && showsTime ? (open?.leftMs ?? seat.bankMs ?? game.clock.bankMs) : null,
    dueAt: showsTime ? (known?.dueAt ?? null) : null,
    isResponding: hasBank && (known?.isPrivate ?? false),
    nudgeAt: mayPrompt ? nudgeTime(game, seat) : null,
    handOverAt: mayPrompt ? handOverTime(game, seat) : null,
  };
}

/** From when a seat can be nudged. Null unless the game openly waits on its player. */
export function nudgeTime(game: Game, seat: Seat): Date | null {
  const runsFrom = publicWait(game, seat)?.runsFrom;
  if (!runsFrom) return null;
  const rested = seat.nudgedAt ? seat.nudgedAt.getTime() + paceOf(game.clock).betweenNudges : 0;
  return new Date(Math.max(rested, runsFrom.getTime()));
}

/** From when a seat of a game with no clock can be handed to the bot. */
export function handOverTime(game: Game, seat: Seat): Date | null {
  const wait = publicWait(game, seat);
  return !game.clock && wait?.runsFrom ? new Date(wait.runsFrom.getTime() + wait.leftMs) : null;
}

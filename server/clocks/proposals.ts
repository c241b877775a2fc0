import { randomUUID } from "node:crypto";
import type { Db } from "../../db";
import type { Proposal } from "../../db/schema";
import type { Game } from "../games/game";
import { markCancelled, updateGame, updateSeat } from "../games/seats";
import { announce } from "../notifications/announce";
import { Refusal, TooSoon } from "../refusal";
import type { Services } from "../services";
import { DAY, PROPOSALS_PER_DAY } from "./limits";
import { pause } from "./pause";
import { paceOf } from "./presets";
import { present } from "./standing";
import { setAlarms } from "./store";
import { atTable, checkPresent } from "./table";

export function propose(services: Services, userId: string, gameId: string, kind: Proposal["kind"]): Promise<string> {
  return atTable(services, userId, gameId, async (tx, game, own) => {
    const now = services.now();
    checkPresent(own);
    if (kind === "pause" && game.pausedAt) throw new Refusal("gamePaused");
    // Two players who want the same thing at once have agreed.
    if (game.proposal?.kind === kind) return agree(tx, game, game.proposal, own.index, now);
    if (game.proposal) throw new Refusal("proposalOpen");
    const closesAt = now.getTime() + paceOf(game.clock)[kind];
    const proposal = { id: randomUUID(), kind, by: own.index, agreed: [own.index], closesAt };
    if (isUnanimous(game, proposal)) return end(tx, game, proposal, true, now, own.index);

    const recent = own.proposedAt.filter((time) => now.getTime() - time < DAY);
    if (recent.length >= PROPOSALS_PER_DAY) {
      throw new TooSoon("tooManyProposals", Math.min(...recent) + DAY - now.getTime());
    }
    await updateSeat(tx, own, { proposedAt: [...recent, now.getTime()] });
    await storeProposal(tx, game, proposal, now);
    await announce(tx, game, [{ kind: kind === "pause" ? "PAUSE_PROPOSED" : "CANCEL_PROPOSED", by: own.index }], now);
  });
}

export function vote(services: Services, userId: string, gameId: string, id: string, agrees: boolean): Promise<string> {
  return atTable(services, userId, gameId, (tx, game, own) => {
    checkPresent(own);
    const [proposal, now] = [openProposal(game, id), services.now()];
    return agrees ? agree(tx, game, proposal, own.index, now) : end(tx, game, proposal, false, now);
  });
}

export function withdrawProposal(services: Services, userId: string, gameId: string, id: string): Promise<string> {
  return atTable(services, userId, gameId, (tx, game, own) => {
    const proposal = openProposal(game, id);
    if (proposal.by !== own.index) throw new Refusal("notProposer");
    return end(tx, game, proposal, false, services.now());
  });
}

/** After a seat has gone to the bot. It no longer blocks, and a proposal that nobody still playing wants is dropped. */
export async function recount(tx: Db, game: Game, now: Date): Promise<void> {
  const { proposal } = game;
  if (!proposal) return;
  if (supporters(game, proposal) === 0) await end(tx, game, proposal, false, now);
  else if (isUnanimous(game, proposal)) await end(tx, game, proposal, true, now);
}

/** Silence is enough for a pause, which anybody can undo, but never lets one player cancel the others' game. */
export function closeProposal(tx: Db, game: Game, proposal: Proposal, now: Date): Promise<void> {
  const passes = proposal.kind === "pause" || supporters(game, proposal) > present(game).length / 2;
  return end(tx, game, proposal, passes, now);
}

export async function storeProposal(tx: Db, game: Game, proposal: Proposal, now: Date): Promise<void> {
  await updateGame(tx, game, { proposal });
  await setAlarms(tx, game, [[proposal.id, new Date(proposal.closesAt)]], now);
}

function openProposal({ proposal }: Game, id: string): Proposal {
  if (proposal?.id !== id) throw new Refusal("proposalClosed", "proposalId");
  return proposal;
}

function supporters(game: Game, { agreed }: Proposal): number {
  return present(game).filter(({ index }) => agreed.includes(index)).length;
}

function isUnanimous(game: Game, proposal: Proposal): boolean {
  return supporters(game, proposal) === present(game).length;
}

async function agree(tx: Db, game: Game, before: Proposal, seat: number, now: Date): Promise<void> {
  if (before.agreed.includes(seat)) return;
  const proposal = { ...before, agreed: [...before.agreed, seat] };
  await (isUnanimous(game, proposal) ? end(tx, game, proposal, true, now, seat) : updateGame(tx, game, { proposal }));
}

async function end(tx: Db, game: Game, { id, kind }: Proposal, passes: boolean, now: Date, by?: number): Promise<void> {
  await updateGame(tx, game, { proposal: null });
  await setAlarms(tx, game, [[id, null]], now);
  if (passes) await (kind === "pause" ? pause(tx, game, now) : markCancelled(tx, game, now, by));
}

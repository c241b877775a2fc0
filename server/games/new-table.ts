import { randomUUID } from "node:crypto";
import type { Db } from "../../db";
import { games, seats } from "../../db/schema";
import type { BotLevel } from "../../rules/bots";
import { type Game, loadGame } from "./game";
import { newInviteCode } from "./invites";

type Settings = Pick<Game, "seatCount" | "cardSetId" | "clock"> & { bots: BotLevel[] };

/** An open game, with its host and its bots seated. The card set must be stored already. */
export async function newTable(tx: Db, hostId: string, settings: Settings, createdAt: Date): Promise<Game> {
  const { seatCount, cardSetId, clock, bots } = settings;
  const [id, inviteCode] = [randomUUID(), newInviteCode()];
  const common = { gameId: id, gameCreatedAt: createdAt, version: 1 };
  await tx.insert(games).values({ id, status: "OPEN", seatCount, inviteCode, cardSetId, clock, createdAt });
  await tx
    .insert(seats)
    .values([
      { ...common, index: 0, controller: "person", ownerId: hostId, isHost: true },
      ...bots.map((botLevel, at) => ({ ...common, index: at + 1, controller: "bot" as const, botLevel })),
    ]);
  return loadGame(tx, id);
}

import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { signIns, users } from "../../db/schema";
import { defaultSet } from "../../rules/cards/sets";
import { itemAt } from "../../rules/engine/lists";
import { loadGame } from "../../server/games/game";
import { createGame, joinGame, startGame } from "../../server/games/lobby";
import { SIGN_IN_COOKIE } from "../../server/http/auth";
import { createLogger } from "../../server/logger";
import { openServices } from "../../server/open-services";
import type { Services } from "../../server/services";
import type { Later } from "./cleanup";
import type { Account } from "./player";

// Prepares a database with the server's own functions. Through the API, thousands of passwords and moves take minutes.

const { encode }: typeof import("next-auth/jwt") = createRequire(import.meta.url)("next-auth/jwt");

export async function openStaging(later: Later, databaseUrl: string): Promise<Services> {
  const dataDir = await mkdtemp(join(tmpdir(), "anima-bench-"));
  const closers: (() => Promise<unknown>)[] = [() => rm(dataDir, { recursive: true, force: true })];
  const config = { host: "127.0.0.1", port: 0, dataDir, databaseUrl, rateLimits: "off" } as const;
  try {
    const options = { config, cardSet: defaultSet, logger: createLogger(process.stderr) };
    return await openServices(options, Promise.resolve(""), closers);
  } finally {
    for (const close of closers) later(close);
  }
}

/** Each is signed in, and has no password. */
export async function addAccounts({ db, secret, now }: Services, count: number): Promise<Account[]> {
  const made = Array.from({ length: count }, () => ({ id: randomUUID(), signInId: randomUUID(), createdAt: now() }));
  await db
    .insert(users)
    .values(
      made.map(({ id, createdAt }) => ({ id, name: "Player", email: `${id}@example.org`, timeZone: "UTC", createdAt })),
    );
  await db.insert(signIns).values(made.map(({ id, signInId, createdAt }) => ({ id: signInId, userId: id, createdAt })));
  return Promise.all(
    made.map(async ({ id, signInId }) => ({
      id,
      cookie: `${SIGN_IN_COOKIE}=${await encode({ token: { sub: signInId }, secret })}; `,
    })),
  );
}

/** Starts a game with a clock, and gives its id. */
export async function dealGame(services: Services, accounts: Account[]): Promise<string> {
  const hostId = itemAt(accounts, 0).id;
  const wanted = { bots: 0, botLevel: "normal", speed: "day", start: false } as const;
  const gameId = await createGame(services, hostId, {
    ...wanted,
    cardSetId: services.cardSets.defaultId,
    seatCount: accounts.length,
  });
  const { inviteCode } = await loadGame(services.db, gameId);
  for (const { id } of accounts.slice(1)) await joinGame(services, id, inviteCode);
  return startGame(services, hostId, gameId);
}

import { eq, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { games } from "../../db/schema";
import { postgresUrl } from "../../db/testing/database";
import { CHANGE_NAME } from "../accounts/testing/operations";
import { does } from "../clocks/testing/table";
import { lockGame } from "../games/game";
import { disableAccount } from "../host/disable";
import { deleteAccount, startedGame } from "../testing/games";
import { siteForFile } from "../testing/site";
import { eventually } from "../testing/visitor";

const site = siteForFile();
const OFFER = "mutation($id: ID!) { offerRematch(gameId: $id) { id } }";
const WAITING = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

/** Ids are random, and the order only matters when the rematch's is the lower. */
async function rematchWithLowerId() {
  const [ana, ben] = await site.people("Ana", "Ben");
  for (;;) {
    const id = await startedGame([ana, ben]);
    for (const player of [ana, ben]) await does(player, "resign", id);
    const { id: next } = await ana.get(OFFER, { id });
    if (next < id) return { ben, id, next };
  }
}

describe.runIf(postgresUrl)("a game and its rematch are locked in order of id", () => {
  test.each([
    ["accepting", (ben, id) => ben.get(OFFER, { id })],
    ["renaming", (ben) => ben.get(CHANGE_NAME, { name: "Benny" })],
    ["deleting", async (ben) => expect((await deleteAccount(ben)).errors).toBeUndefined()],
    ["disabling", (ben) => disableAccount(site.server.services, ben.email)],
  ])("when %s", async (_, change) => {
    const { ben, id, next } = await rematchWithLowerId();
    let changing: Promise<unknown> | undefined;
    const free = await site.server.services.transaction(async (tx) => {
      await lockGame(tx, next);
      changing = change(ben, id);
      await eventually(async () => expect((await site.db.execute(WAITING)).rowCount).toBe(1));
      return tx.select({ id: games.id }).from(games).where(eq(games.id, id)).for("no key update", { skipLocked: true });
    });
    await changing;
    expect(free).toEqual([{ id }]);
  });
});

import { expect, onTestFinished, test } from "vitest";
import { newDatabase, postgresUrl } from "../db/testing/database";
import { look, move, startedGame, WATCH } from "./testing/games";
import { Site } from "./testing/site";
import { eventually } from "./testing/visitor";

async function startNode() {
  const site = await new Site().start(await newDatabase());
  onTestFinished(async () => {
    await site.server.close();
    await site.database.drop();
    expect(site.errors).toEqual([]);
  });
  return site;
}

test("a port that is taken stops the start with the fix, and lets go of the database", async () => {
  const first = await startNode();
  const database = await newDatabase();
  const second = new Site();
  await expect(second.start(database, { config: { port: first.server.port } })).rejects.toThrow(/in use.*set PORT/);
  await second.start(database);
  expect(second.server.services.secret).not.toBe(first.server.services.secret);
  await second.server.close();
  await database.drop();
});

test.runIf(postgresUrl)("a node that loses its listening connection catches its subscribers up", async () => {
  const site = await startNode();
  const [ana, bo] = await site.people("Ana", "Bo");
  const id = await startedGame([ana, bo]);
  const pushes = ana.connect().subscribe(WATCH, { id });
  await eventually(() => expect(pushes.values).toHaveLength(1));
  await site.db.execute(`select pg_terminate_backend(pid, 5000) from pg_stat_activity
        where datname = current_database() and application_name = 'anima-table listener'`);
  await move(ana, id);
  const now = await look(ana, id);
  await eventually(() => expect(pushes.values).toEqual([expect.anything(), now]));
});

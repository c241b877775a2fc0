import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { eq } from "drizzle-orm";
import { describe, expect, onTestFinished, test } from "vitest";
import { inputs } from "../db/schema";
import { newDatabase, postgresUrl } from "../db/testing/database";
import { glance, look, move, playUntil, startedGame, WATCH } from "./testing/games";
import { Site } from "./testing/site";
import { eventually } from "./testing/visitor";

/** Nodes that start together on one new database. */
async function startNodes(count) {
  const database = await newDatabase();
  const nodes = await Promise.all(Array.from({ length: count }, () => new Site().start(database)));
  onTestFinished(async () => {
    for (const node of nodes) await node.server.close();
    await database.drop();
    expect(nodes.flatMap(({ errors }) => errors)).toEqual([]);
  });
  return nodes;
}

test("an acknowledged move survives kill -9, and the dead process holds no lock", async () => {
  const [site] = await startNodes(1);
  const [ana, bo] = await site.people("Ana", "Bo");
  const id = await startedGame([ana, bo]);
  const socket = ana.connect();
  await socket.run("{ me { id } }");
  await site.server.close();
  await eventually(() => expect(socket.closeCode).toBe(1001));

  const { dataDir, databaseUrl } = site.database;
  const child = spawn(process.execPath, ["--import", "tsx", "server/testing/process.ts"], {
    env: { PORT: "0", DATA_DIR: dataDir, DATABASE_URL: databaseUrl },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [url] = await once(createInterface(child.stdout), "line");
  if (!databaseUrl) await expect(new Site().start(site.database)).rejects.toThrow(/in use by another.*DATA_DIR/);
  const answer = await move(ana.with({}, { url }), id);
  child.kill("SIGKILL");
  await once(child, "exit");

  await site.start();
  expect(await site.db.select().from(inputs).where(eq(inputs.gameId, id))).toMatchObject([
    { optionIds: answer.optionIds },
  ]);
  expect((await glance(ana, id)).prompt?.id).not.toBe(answer.promptId);
});

test("a port that is taken stops the start with the fix, and lets go of the database", async () => {
  const [first] = await startNodes(1);
  const database = await newDatabase();
  const second = new Site();
  await expect(second.start(database, { config: { port: first.server.port } })).rejects.toThrow(/in use.*set PORT/);
  await second.start(database);
  expect(second.server.services.secret).not.toBe(first.server.services.secret);
  await second.server.close();
  await database.drop();
});

// The embedded database admits one node.
if (postgresUrl) {
  describe("two nodes on one Postgres", () => {
    test("share sign-ins, pushes, bots and sign-outs", async () => {
      const [east, west] = await startNodes(2);
      const [ana, signedInEast] = await east.people("Ana", "Bo");
      const bo = signedInEast.with({}, west);
      const id = await startedGame([ana, bo], 2);
      const socket = ana.with({}, west).connect();
      const pushes = socket.subscribe(WATCH, { id });
      await playUntil([ana, bo], id);
      const end = await look(ana, id);
      expect(end.status).toBe("FINISHED");
      await eventually(() => expect(pushes.values.at(-1)).toEqual(end));
      await ana.submit("signout");
      await eventually(() => expect(socket.closeCode).toBe(4403));
    });

    test("a node that loses its listening connection catches its subscribers up", async () => {
      const [site] = await startNodes(1);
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
  });
}

import { describe, expect, test } from "vitest";
import { newDatabase, postgresUrl } from "../../db/testing/database";
import { HOUR } from "../clocks/limits";
import { eventually } from "../testing/visitor";
import { audit, finishAndAudit } from "./testing/audit";
import { startChannels } from "./testing/channels";
import { ownPostgres, session } from "./testing/databases";
import { firstUp, forTest, LONG, Node } from "./testing/node";
import { isSoak } from "./testing/soak";
import { signUp, Table } from "./testing/table";
import { workDone } from "./testing/work";

const ME = "{ me { name } }";

/** Ana plays on the east node and Bo on the west, though each signed in on the other. */
async function twoNodes(database, settings = {}) {
  const [east, west] = await Promise.all([1, 2].map(() => new Node(database, settings).start()));
  const ana = (await signUp(west, "Ana")).with({}, firstUp(east, west));
  const bo = (await signUp(east, "Bo")).with({}, firstUp(west, east));
  return { east, west, ana, bo };
}

describe.runIf(postgresUrl)("two nodes on one Postgres", () => {
  test("take each move, bot's turn and deadline once, and send each push and mail once", LONG, async () => {
    const channels = await startChannels();
    const { east, west, ana, bo } = await twoNodes(await forTest(newDatabase()), channels.settings);
    const toBo = await channels.reach(bo);
    const table = await Table.start([ana, bo], { bots: 2, clock: "DAY" });
    await workDone(east);
    expect([toBo.mails().length, toBo.pushes().length]).toEqual([1, 1]);

    // Ana answers all she can, each time at both nodes at once. Bo lets his time run out.
    const prompt = "query($id: ID!) { game(id: $id) { prompt { id defaultOptionIds } } }";
    const ask = async () => (await ana.get(prompt, { id: table.id })).prompt;
    for (let asked = await ask(); asked; asked = await ask()) {
      const input = { gameId: table.id, promptId: asked.id, optionIds: asked.defaultOptionIds };
      const act = "mutation($input: ActInput!) { act(input: $input) { id } }";
      await table.note(input, Promise.all([east, west].map((node) => ana.with({}, node).get(act, { input }))));
    }
    await Promise.all([east, west].map((node) => node.runAhead(31 * HOUR)));
    await workDone(east, 31 * HOUR);
    expect(toBo.pushes()).toEqual(["Game started", "A bot is covering for you"]);
    expect(toBo.mails()).toEqual([expect.stringContaining("has started"), expect.stringContaining("A bot is playing")]);
    // Two timeouts could have gone out as one message.
    const { id: boId } = await bo.get("{ me { id } }");
    const told = await east.sql(`select from notifications where user_id = '${boId}' and kind = 'BOT_TOOK_OVER'`);
    expect(told).toHaveLength(1);
    await bo.get("mutation($id: ID!) { takeSeatBack(gameId: $id) { id } }", { id: table.id });

    const [{ inputs }] = await finishAndAudit(west, table);
    expect(inputs.filter(({ source }) => source === "bot").length).toBeGreaterThan(10);
    expect([...east.errors, ...west.errors]).toEqual([]);

    const socket = ana.with({}, west).connect();
    await socket.run(ME);
    await ana.submit("signout");
    await eventually(() => expect(socket.closeCode).toBe(4403));
  });

  test("outlast the death of one, then of Postgres, with nobody signed out", LONG, async () => {
    const { cluster, database } = await ownPostgres();
    const { east, west, ana, bo } = await twoNodes(database);
    const tables = [await Table.start([ana, bo], { bots: 1 }), await Table.start([bo, ana], { bots: 2 })];
    const moves = () => tables.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0);
    async function playOn() {
      const goal = moves() + 6;
      for (const table of tables) table.play(6);
      await tables[0].until(() => moves() >= goal);
    }

    await playOn();
    await east.stop("SIGKILL");
    await playOn();
    await east.start();

    for (const mode of ["immediate", "fast"] as const) {
      await playOn();
      await cluster.stop(mode);
      for (const table of tables) table.play(2);
      expect((await ana.fetch("/healthz")).status).toBe(503);
      const { errors } = await ana.send(ME);
      expect(errors).toMatchObject([{ extensions: { code: "UNAVAILABLE" } }]);
      await ana.fetch("/api/auth/session");
      await cluster.start();
      for (const table of tables) await audit(west, table);
    }

    await finishAndAudit(east, ...tables);
    expect(tables[0].resent + tables[1].resent).toBeGreaterThan(0);
    expect([await ana.get(ME), await bo.get(ME)]).toEqual([{ name: "Ana" }, { name: "Bo" }]);
    expect([...east.errors, ...west.errors]).toEqual([]);
  });

  // It has to wait for Postgres to lose patience.
  if (isSoak) {
    test("outlast one that freezes while it holds a lock", LONG, async () => {
      const database = await forTest(newDatabase());
      const frozen = await new Node(database).start();
      const { rows, blocked } = await session(database.databaseUrl);
      await rows("begin; select from site for update");
      await eventually(async () => expect(await blocked()).toBe(1));
      frozen.signal("SIGSTOP");
      await rows("rollback");
      const node = await new Node(database).start();
      const ana = await signUp(node, "Ana");
      frozen.signal("SIGCONT");
      await finishAndAudit(node, await Table.start([ana.with({}, frozen)], { bots: 1 }));
      expect([...frozen.errors, ...node.errors]).toEqual([]);
    });
  }
});

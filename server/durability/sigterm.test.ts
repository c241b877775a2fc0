import { describe, expect, test } from "vitest";
import { newDatabase, postgresUrl } from "../../db/testing/database";
import { ACT, glance, keenAnswer } from "../testing/games";
import { eventually } from "../testing/visitor";
import { audit, finishAndAudit } from "./testing/audit";
import { startChannels } from "./testing/channels";
import { KIND, session } from "./testing/databases";
import { forTest, LONG, Node } from "./testing/node";
import { signUp, Table } from "./testing/table";

const LEASES = "select from due_work where leased_until is not null";

const isClosed = (url: string) => eventually(() => expect(fetch(`${url}/healthz`)).rejects.toThrow());

test(`SIGTERM in mid-play stores the moves that it answered and no other, on ${KIND}`, LONG, async () => {
  const node = await new Node(await forTest(newDatabase())).start();
  const players = [await signUp(node, "Ana"), await signUp(node, "Bo")];
  const tables = [await Table.start(players, { bots: 1 }), await Table.start(players, { bots: 1 })];
  const socket = players[0].connect();
  await socket.run("{ me { id } }");
  for (const table of tables) table.play();
  await tables[0].until(() => tables[0].acknowledged.length >= 5);

  expect(await node.stop("SIGTERM")).toBe(0);
  await eventually(() => expect(socket.closeCode).toBe(1001));
  // On another port, which the players are not told of yet.
  const next = await new Node(node.database).start();
  for (const table of tables) {
    const { inputs } = await audit(next, table);
    expect(inputs.filter(({ source }) => source === "person")).toHaveLength(table.acknowledged.length);
  }
  node.url = next.url;
  await finishAndAudit(next, ...tables);
  expect([...node.errors, ...next.errors]).toEqual([]);
});

describe.runIf(postgresUrl)("SIGTERM, with work held up", () => {
  async function heldTable(input = {}) {
    const node = await new Node(await forTest(newDatabase())).start();
    const players = [await signUp(node, "Ana"), await signUp(node, "Bo")];
    // Each player's answer is in a game of its own, so that neither waits for the other.
    const answers = [];
    for (const player of players) {
      const { id } = await Table.start(players, input);
      answers.push(keenAnswer(id, (await glance(player, id)).prompt));
    }
    const postgres = await session(node.database.databaseUrl);
    const hold = () => postgres.rows("begin; lock table games in exclusive mode");
    const stored = () => postgres.rows("select from inputs where source = 'person'");
    return { node, players, answers, hold, stored, ...postgres };
  }

  test("answers the moves under way, by HTTP and by socket, and takes no more", LONG, async () => {
    const { node, players, answers, hold, rows, blocked } = await heldTable();
    const socket = players[1].connect();
    await hold();
    const byHttp = players[0].get(ACT, { input: answers[0] });
    const bySocket = socket.run(ACT, { input: answers[1] });
    await eventually(async () => expect(await blocked()).toBe(2));
    node.signal("SIGTERM");
    await isClosed(node.url);
    expect((await socket.run("{ me { id } }")).errors).toMatchObject([{ extensions: { code: "UNAVAILABLE" } }]);
    await rows("rollback");
    expect((await byHttp).prompt.id).not.toBe(answers[0].promptId);
    expect(await bySocket).toMatchObject({ values: [{ status: "PLAYING" }], errors: [] });
    expect(await node.exited).toBe(0);
    await eventually(() => expect(socket.closeCode).toBe(1001));
    expect(node.errors).toEqual([]);
  });

  test("gives up on a move and a deadline that stay stuck, applies neither, and frees the lease", LONG, async () => {
    const { node, players, answers, hold, stored, rows, blocked } = await heldTable({ clock: "DAY" });
    await hold();
    await node.sql(`update due_work set due_at = now() where game_id = '${answers[1].gameId}' and kind = 'deadline'`);
    await eventually(async () => expect(await blocked()).toBe(2));
    expect(await rows(LEASES)).not.toEqual([]);
    const stuck = players[0].send(ACT, { input: answers[0] }).catch(() => "hung up");
    await eventually(async () => expect(await blocked()).toBe(3));

    expect(await node.stop("SIGTERM")).toBe(0);
    expect(await stuck).toBe("hung up");
    await rows("rollback");
    await eventually(async () => expect(await blocked()).toBe(0));
    expect([await stored(), await rows(LEASES), node.errors]).toEqual([[], [], []]);
  });

  test("lets go of a mail that its server never takes, which the next node sends", LONG, async () => {
    const { smtp, settings, reach } = await startChannels();
    const node = await new Node(await forTest(newDatabase()), settings).start();
    const [ana, bo] = [await signUp(node, "Ana"), await signUp(node, "Bo")];
    const { mails } = await reach(bo);
    smtp.trouble = { at: "data", reply: "hang" };
    await Table.start([ana, bo]);
    await eventually(() => expect(smtp.troubled).toBe(1));

    expect(await node.stop("SIGTERM")).toBe(0);
    const { rows } = await session(node.database.databaseUrl);
    expect(await rows(`${LEASES} union all select from destinations where leased_until is not null`)).toEqual([]);
    smtp.trouble = null;
    await (await node.start()).runAhead(60_000);
    await eventually(() => expect(mails()).toHaveLength(1));
  });
});

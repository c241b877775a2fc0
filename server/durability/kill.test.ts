import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { newDatabase, postgresUrl } from "../../db/testing/database";
import { audit, finishAndAudit } from "./testing/audit";
import { KIND } from "./testing/databases";
import { forTest, LONG, Node } from "./testing/node";
import { isSoak } from "./testing/soak";
import { signUp, Table } from "./testing/table";

const { kills, atOnce, mostMoves, cards } = isSoak
  ? { kills: 20, atOnce: 3, mostMoves: 40, cards: "shipped" }
  : { kills: 2, atOnce: 2, mostMoves: 10, cards: "short" };

test(`${kills} kills in mid-play lose no acknowledged move, on ${KIND}`, {
  timeout: (kills / 2) * LONG.timeout,
}, async () => {
  const node = await new Node(await forTest(newDatabase()), { TEST_CARDS: cards }).start();
  const players = await Promise.all(["Ana", "Bo", "Cy"].map((name) => signUp(node, name)));
  const tables: Table[] = [];
  const running = () => tables.filter(({ isOver }) => !isOver);

  for (let kill = 0; kill < kills; kill++) {
    while (running().length < atOnce) tables.push(await Table.start(players, { bots: 1 }));
    const playing = running().map((table) => table.play());
    const [first] = playing;
    const goal = first.acknowledged.length + randomInt(1, mostMoves);
    await first.until(() => first.acknowledged.length >= goal || first.isOver);
    // Or the kill would always come just after a reply.
    await sleep(randomInt(30));
    expect(await node.stop("SIGKILL")).toBe("SIGKILL");

    for (const table of playing) table.play(0);
    await node.start();
    for (const table of playing) {
      await audit(node, table);
      // As if its reply had been lost. The next audit would find it twice.
      await table.repeatLastMove();
    }
  }

  const stored = await finishAndAudit(node, ...tables);
  expect(node.errors).toEqual([]);
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count);
  const moves = sum(tables.map(({ acknowledged }) => acknowledged.length));
  const resent = sum(tables.map((table) => table.resent));
  const inputs = sum(stored.map(({ inputs }) => inputs.length));
  if (isSoak) {
    console.log(`On ${KIND}: ${kills} kills, ${tables.length} games played to the end, ${inputs} inputs stored.`);
    console.log(`All ${moves} acknowledged moves are stored once, in order. ${resent} had to be sent again.`);
  }
});

// With Postgres, nodes may share a folder.
if (!postgresUrl) {
  test("a second process on one DATA_DIR is refused with the reason, and the first plays on", LONG, async () => {
    const first = await new Node(await forTest(newDatabase())).start();
    const table = await Table.start([await signUp(first, "Ana"), await signUp(first, "Bo")]);
    await table.play(6).until(() => table.acknowledged.length === 6);

    const second = new Node(first.database);
    await expect(second.start()).rejects.toThrow("exited with 1");
    expect(second.output.join("\n")).toMatch(/in use by another Anima Table.*Stop that one, or set DATA_DIR/);
    expect(second.output.join("\n")).toContain(first.database.dataDir);

    await finishAndAudit(first, table);
    expect(first.errors).toEqual([]);
  });
}

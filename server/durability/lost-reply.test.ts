import { describe, expect, onTestFinished, test } from "vitest";
import { newDatabase, postgresUrl } from "../../db/testing/database";
import { finishAndAudit } from "./testing/audit";
import { session } from "./testing/databases";
import { forTest, LONG, Node } from "./testing/node";
import { startRelay } from "./testing/relay";
import { signUp, Table } from "./testing/table";

describe.runIf(postgresUrl)("a move that is committed, with Postgres's reply lost", () => {
  test("is sent again, counts once, and reaches the other player", LONG, async () => {
    const database = await forTest(newDatabase());
    const postgres = new URL(database.databaseUrl);
    const { rows } = await session(postgres.href);
    const movesStored = async () => (await rows("select from inputs where source = 'person'")).length;
    let cutAt = 0;
    const relay = await startRelay(
      () => ({ host: postgres.hostname, port: Number(postgres.port || 5432) }),
      async () => {
        if (!cutAt || (await movesStored()) < cutAt) return true;
        cutAt = 0;
        return false;
      },
    );
    onTestFinished(relay.close);
    const databaseUrl = Object.assign(new URL(postgres), { host: `127.0.0.1:${relay.port}` }).href;
    const node = await new Node({ ...database, databaseUrl }).start();
    const table = await Table.start([await signUp(node, "Ana"), await signUp(node, "Bo")]);

    for (let moves = 1; moves <= 6; moves++) {
      cutAt = moves;
      await table.play(1).until(() => table.acknowledged.length === moves);
      expect(await movesStored()).toBe(moves);
    }
    expect(table.resent).toBeGreaterThan(0);
    await finishAndAudit(node, table);
    expect(node.errors).toEqual([]);
  });
});

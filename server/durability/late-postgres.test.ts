import { describe, expect, test } from "vitest";
import { postgresUrl } from "../../db/testing/database";
import { waitForPostgres } from "../../db/wait";
import { eventually } from "../testing/visitor";
import { ownPostgres } from "./testing/databases";
import { LONG, Node } from "./testing/node";

describe.runIf(postgresUrl)("a server that starts before its Postgres", () => {
  test("says that it waits, and serves once Postgres is up, but waits neither for ever nor in vain", LONG, async () => {
    const { cluster, database } = await ownPostgres();
    await cluster.stop();
    await expect(waitForPostgres(cluster.url, () => {}, 600)).rejects.toThrow(/DATABASE_URL.*Check that it is running/);

    const node = new Node(database);
    const starting = node.start();
    await Promise.race([starting, eventually(() => expect(node.output.join()).toMatch(/Waiting.*DATABASE_URL/))]);
    await cluster.start();
    await starting;
    expect((await fetch(`${node.url}/healthz`)).status).toBe(200);

    const databaseUrl = Object.assign(new URL(cluster.url), { password: "mistyped" }).href;
    await expect(waitForPostgres(databaseUrl, expect.fail, Number.POSITIVE_INFINITY)).rejects.toThrow(
      /^Postgres refused/,
    );
  });
});

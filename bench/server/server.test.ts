import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { inputs } from "../../db/schema";
import { siteForFile } from "../../server/testing/site";
import { Player } from "../support/player";
import { flatOut } from "./load";
import { measure } from "./measure";
import { OurTable } from "./ours";

const site = siteForFile();

test("it counts the moves that were stored, replaces a game that ends, and fails over a lost move or an error", async () => {
  const players = await Promise.all(["Ana", "Ben"].map((name) => Player.signUp(site.url, name)));
  const table = new OurTable(players);
  await table.deal();
  const movesStored = () => site.db.$count(inputs, eq(inputs.source, "person"));
  let moves = 0;
  while (table.gamesEnded === 0) moves += (await flatOut([table], 0.05)).moveMs.length;
  expect(moves).toBe(await movesStored());

  // One move is missing from what is stored.
  const server = { usage: async () => ({ processorMs: 0 }), check() {} };
  const contender = {
    server,
    tables: [table],
    bytesReceived: () => 0,
    movesStored: async () => (await movesStored()) - moves - 1,
  };
  await expect(measure(contender, 0.2)).rejects.toThrow(/\d+ moves were acknowledged, \d+ stored/);

  await site.server.close();
  await expect(flatOut([table], 30)).rejects.toThrow(/The socket failed|fetch failed/);
  await Promise.allSettled(players.map((player) => player.close()));
});

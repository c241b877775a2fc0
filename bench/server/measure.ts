import { percentile, sum } from "../../tools/simulate/statistics";
import { flatOut, paced } from "./load";
import type { Contender } from "./table";

export const PACE = 20;

export interface Figures {
  movesPerSecond: number;
  p50Ms: number;
  p99Ms: number;
  /** Of the server's process, without Postgres. */
  processorMsPerMove: number;
  /** By the four players together. */
  bytesPerMove: number;
  paced: { moves: number; movesShown: number; p50Ms: number; p95Ms: number };
  /** In the whole run. */
  movesStored: number;
  gamesEnded: number;
}

/** A warm-up of half the time, then flat out, then paced for a quarter of it. `profile` is a file for the second. */
export async function measure(contender: Contender, seconds: number, profile?: string): Promise<Figures> {
  const { server, tables } = contender;
  const warmUp = await flatOut(tables, seconds / 2);

  const before = { ...(await server.usage()), bytes: contender.bytesReceived() };
  const run = (): ReturnType<typeof flatOut> => flatOut(tables, seconds);
  const { moveMs, seconds: took } = await (profile ? server.profile(profile, run) : run());
  const after = { ...(await server.usage()), bytes: contender.bytesReceived() };

  const { moves, reachMs } = await paced(tables, PACE, seconds / 4);

  server.check();
  const acknowledged = warmUp.moveMs.length + moveMs.length + moves;
  const movesStored = await contender.movesStored();
  if (movesStored !== acknowledged) throw new Error(`${acknowledged} moves were acknowledged, ${movesStored} stored.`);
  return {
    movesPerSecond: moveMs.length / took,
    p50Ms: percentile(moveMs, 50),
    p99Ms: percentile(moveMs, 99),
    processorMsPerMove: (after.processorMs - before.processorMs) / moveMs.length,
    bytesPerMove: (after.bytes - before.bytes) / moveMs.length,
    paced: { moves, movesShown: reachMs.length, p50Ms: percentile(reachMs, 50), p95Ms: percentile(reachMs, 95) },
    movesStored,
    gamesEnded: sum(tables.map(({ gamesEnded }) => gamesEnded)),
  };
}

import { setTimeout as sleep } from "node:timers/promises";
import type { Table } from "./table";

/** How long pushes still on their way are waited for, after the last paced move. */
const STRAGGLERS_MS = 2_000;

/** Every table moves again as soon as it can. Gives each move's time, and how long it took until the last was in. */
export async function flatOut(tables: Table[], seconds: number): Promise<{ moveMs: number[]; seconds: number }> {
  const moveMs: number[] = [];
  const start = performance.now();
  const play = async (table: Table): Promise<void> => {
    while (performance.now() - start < seconds * 1000) {
      await table.ready();
      const sentAt = performance.now();
      await table.move();
      moveMs.push(performance.now() - sentAt);
    }
  };
  await Promise.all(tables.map(play));
  return { moveMs, seconds: (performance.now() - start) / 1000 };
}

/**
 * The tables take turns, by the clock, whether or not earlier moves are done. Gives, for each move that showed the
 * other seats anything, the time until the last of them had it. A move that is sent late counts from when it was due.
 */
export async function paced(
  tables: Table[],
  perSecond: number,
  seconds: number,
): Promise<{ moves: number; reachMs: number[] }> {
  const moves = Math.ceil(perSecond * seconds);
  const reachMs: number[] = [];
  for (const table of tables) await table.ready();
  const start = performance.now();
  const dueAt = (move: number): number => start + (move * 1000) / perSecond;
  const sleepUntil = (time: number): Promise<void> => sleep(Math.max(0, time - performance.now()));

  const play = async (table: Table, first: number): Promise<void> => {
    await sleepUntil(dueAt(first));
    for (let move = first; move < moves; move += tables.length) {
      const sentAt = Math.min(dueAt(move), performance.now());
      const mover = await table.move();
      const { arrivals } = table;
      await table.ready();
      const next = move + tables.length;
      await sleepUntil(next < moves ? dueAt(next) : performance.now() + STRAGGLERS_MS);
      const shown = arrivals.flatMap((times, seat) => (seat === mover ? [] : times.slice(0, 1)));
      if (shown.length > 0) reachMs.push(Math.max(...shown) - sentAt);
    }
  };
  await Promise.all(tables.map(play));
  return { moves, reachMs };
}

import { type Figures, PACE } from "./measure";
import { SEATS } from "./table";

export interface Report {
  /** Moves a second. The peer's, and so the ratio, are null if it was left out. */
  ours: number;
  peer: number | null;
  ratio: number | null;
  tables: number;
  seconds: number;
  details: { ours: Figures; peer: Figures | null };
}

export function reportOf(ours: Figures, peer: Figures | null, tables: number, seconds: number): Report {
  const ratio = peer && ours.movesPerSecond / peer.movesPerSecond;
  return {
    ours: ours.movesPerSecond,
    peer: peer?.movesPerSecond ?? null,
    ratio,
    tables,
    seconds,
    details: { ours, peer },
  };
}

const ROWS: [name: string, figure: (figures: Figures) => string][] = [
  ["moves a second", ({ movesPerSecond }) => movesPerSecond.toFixed(0)],
  ["p50, ms", ({ p50Ms }) => p50Ms.toFixed(0)],
  ["p99, ms", ({ p99Ms }) => p99Ms.toFixed(0)],
  ["server's processor time a move, ms", ({ processorMsPerMove }) => processorMsPerMove.toFixed(1)],
  ["sent to the players a move, kB", ({ bytesPerMove }) => (bytesPerMove / 1000).toFixed(1)],
  [`at ${PACE} a second, to the others: p50, ms`, ({ paced }) => paced.p50Ms.toFixed(1)],
  [`at ${PACE} a second, to the others: p95, ms`, ({ paced }) => paced.p95Ms.toFixed(1)],
  ["moves acknowledged and stored", ({ movesStored }) => String(movesStored)],
  ["games played to their end", ({ gamesEnded }) => String(gamesEnded)],
];

export function asText({ ratio, tables, seconds, details: { ours, peer } }: Report): string {
  const sides = peer ? [ours, peer] : [ours];
  const line = (name: string, cells: string[]): string =>
    name.padEnd(42) + cells.map((cell) => cell.padStart(9)).join("");
  return [
    `${tables} tables of ${SEATS} sockets, flat out for ${seconds} s`,
    line("", ["ours", "peer"].slice(0, sides.length)),
    ...ROWS.map(([name, figure]) => line(name, sides.map(figure))),
    ...(ratio === null ? [] : [`Ours makes ${ratio.toFixed(2)} times the peer's moves a second.`]),
  ].join("\n");
}

import type { Timing } from "./measure";

export const TARGET_RATIO = 2;

export interface Report {
  database: "embedded" | "postgres";
  smallGames: number;
  largeGames: number;
  samples: number;
  pages: Timing[];
  worstRatio: number;
  targetRatio: number;
}

export function asText({ database, smallGames, largeGames, samples, pages, worstRatio, targetRatio }: Report): string {
  const line = (name: string, ...cells: string[]): string =>
    name.padEnd(30) + cells.map((cell) => cell.padStart(16)).join("");
  const cell = ({ medianMs, games }: Timing["small"]): string => `${medianMs.toFixed(1)} ms (${games})`;
  return [
    `The history page's query over HTTP, on ${database === "embedded" ? "the embedded database" : "Postgres"}.`,
    `Each time is a median of ${samples}, with the games on the page in brackets.`,
    "",
    line("", `${smallGames} games`, `${largeGames} games`, "ratio"),
    ...pages.map(({ name, small, large, ratio }) => line(name, cell(small), cell(large), ratio.toFixed(2))),
    "",
    `The worst ratio is ${worstRatio.toFixed(2)}, which ${worstRatio <= targetRatio ? "meets" : "misses"} the target of ${targetRatio} at most.`,
  ].join("\n");
}

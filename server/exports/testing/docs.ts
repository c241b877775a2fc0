import { readFileSync } from "node:fs";

/** The names in backticks in one column of the tables under a heading of docs/exports.md. */
export function documented(heading: string, column = 0): string[] {
  const sections = readFileSync("docs/exports.md", "utf8").split(/^#+ /m);
  const rows = sections.find((section) => section.startsWith(`${heading}\n`))!.match(/^\|.*/gm)!;
  return rows.flatMap((row) => [...row.split("|")[column + 1].matchAll(/`(\w+)`/g)].map(([, name]) => name));
}

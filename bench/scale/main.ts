import { toolCommand } from "../../tools/command";
import { wholeNumber } from "../../tools/simulate/options";
import { withCleanup } from "../support/cleanup";
import { measure } from "./measure";

const TARGET_RATIO = 1.3;

const { games, samples, json } = toolCommand(
  "bench:scale",
  "Times the built server with many stored games and with a tenth as many, on a Postgres that it starts.",
)
  .option("--games <N>", "games in the large site; each takes about 130 kB of /tmp", wholeNumber(1_000, 1e6), 100_000)
  .option("--samples <N>", "times to do each thing on each site", wholeNumber(1, 200), 150)
  .option("--json", "print the report as JSON", false)
  .parse()
  .opts<{ games: number; samples: number; json: boolean }>();

const sizes = { small: Math.round(games / 10), large: games };
const figures = await withCleanup((later) => measure(later, sizes, samples));
const worstRatio = Math.max(...figures.timings.map(({ ratio }) => ratio));
const report = { games: sizes, samples, ...figures, worstRatio, targetRatio: TARGET_RATIO };

const row = (name: string, ...cells: (string | number)[]): string =>
  cells.reduce<string>((line, cell) => line + cell.toLocaleString("en").padStart(14), name.padEnd(26));
const { packed, ended, running } = figures.bytesPerGame;
const text = [
  row("Stored games", sizes.small, sizes.large, "ratio"),
  "",
  `Milliseconds, the median of ${samples}`,
  ...figures.timings.map((time) =>
    row(time.name, ...[time.smallMs, time.largeMs, time.ratio].map((n) => n.toFixed(2))),
  ),
  "",
  "Rows and index entries read",
  ...figures.rowsRead.map(({ table, small, large }) => row(table, small, large)),
  "",
  "Bytes stored per game",
  row("finished and packed", packed),
  row("finished in the last day", ended),
  row("half played", running),
  "",
  `The worst ratio is ${worstRatio.toFixed(2)}, which ${worstRatio <= TARGET_RATIO ? "meets" : "misses"} the target of ${TARGET_RATIO} at most.`,
].join("\n");
process.stdout.write(`${json ? JSON.stringify(report, null, 2) : text}\n`);

import { toolCommand } from "../../tools/command";
import { MOST_GAMES, wholeNumber } from "../../tools/simulate/options";
import { startApi } from "../support/api-only";
import { withCleanup } from "../support/cleanup";
import { startPostgres } from "../support/site";
import { measure, SMALL } from "./measure";
import { asText, type Report, TARGET_RATIO } from "./report";

const { games, samples, postgres, json } = toolCommand(
  "bench:history",
  `Times /history for an account with many games, and for one with ${SMALL}.`,
)
  .option("--games <N>", "games in the large account", wholeNumber(SMALL, MOST_GAMES), 10_000)
  .option("--samples <N>", "times to ask each account for each page", wholeNumber(1, 10_000), 100)
  .option("--postgres", "use a Postgres that it starts, in place of the embedded database", false)
  .option("--json", "print the report as JSON", false)
  .parse()
  .opts<{ games: number; samples: number; postgres: boolean; json: boolean }>();

const pages = await withCleanup(async (later) => {
  const server = await startApi(later, postgres ? await startPostgres(later) : undefined);
  return measure(server, games, samples);
});
const report: Report = {
  database: postgres ? "postgres" : "embedded",
  smallGames: SMALL,
  largeGames: games,
  samples,
  pages,
  worstRatio: Math.max(...pages.map(({ ratio }) => ratio)),
  targetRatio: TARGET_RATIO,
};
process.stdout.write(`${json ? JSON.stringify(report, null, 2) : asText(report)}\n`);

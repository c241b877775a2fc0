import { InvalidArgumentError } from "commander";
import { toolCommand } from "../../tools/command";
import { MOST_GAMES, wholeNumber } from "../../tools/simulate/options";
import { measure, SMALL } from "./measure";
import { asText, type Report, TARGET_RATIO } from "./report";
import { withSite } from "./site";

function postgresUrl(text: string): string {
  if (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError("Give an address such as postgres://user:password@localhost/postgres.");
}

const { games, samples, postgres, json } = toolCommand(
  "bench:history",
  `Times /history for an account with many games, and for one with ${SMALL}.`,
)
  .option("--games <N>", "games in the large account", wholeNumber(SMALL, MOST_GAMES), 10_000)
  .option("--samples <N>", "times to ask each account for each page", wholeNumber(1, 10_000), 100)
  .option("--postgres <URL>", "a Postgres where it may create a database, in place of the embedded one", postgresUrl)
  .option("--json", "print the report as JSON", false)
  .parse()
  .opts<{ games: number; samples: number; postgres?: string; json: boolean }>();

const pages = await withSite(postgres, (server) => measure(server, games, samples));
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

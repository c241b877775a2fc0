import { resolve } from "node:path";
import { toolCommand } from "../../tools/command";
import { wholeNumber } from "../../tools/simulate/options";
import { withCleanup } from "../support/cleanup";
import { startPostgres } from "../support/site";
import { type Figures, measure } from "./measure";
import { startOurs } from "./ours";
import { startPeer } from "./peer";
import { asText, reportOf } from "./report";

const { seconds, tables, oursOnly, profile, json } = toolCommand(
  "bench:server",
  "Plays many games at once on the built server, and then on boardgame.io's, with a Postgres that it starts.",
)
  .option(
    "--seconds <N>",
    "flat out; the warm-up takes half as long, and the paced part a quarter",
    wholeNumber(1, 600),
    48,
  )
  .option("--tables <N>", "games at once", wholeNumber(1, 500), 50)
  .option("--ours-only", "leave the peer out", false)
  .option("--profile <FILE>", "save a .cpuprofile of our server while it is flat out, which slows it")
  .option("--json", "print the report as JSON", false)
  .parse()
  .opts<{ seconds: number; tables: number; oursOnly: boolean; profile?: string; json: boolean }>();

/** Each has a fresh Postgres and the machine to itself. */
function run(name: string, start: typeof startOurs, profileFile?: string): Promise<Figures> {
  console.error(`Measuring ${name}...`);
  return withCleanup(async (later) =>
    measure(await start(later, await startPostgres(later), tables), seconds, profileFile),
  );
}

const ours = await run("our server", startOurs, profile && resolve(process.env.INIT_CWD ?? ".", profile));
const report = reportOf(ours, oursOnly ? null : await run("the peer", startPeer), tables, seconds);
process.stdout.write(`${json ? JSON.stringify(report, null, 2) : asText(report)}\n`);

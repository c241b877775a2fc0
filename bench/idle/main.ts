import { toolCommand } from "../../tools/command";
import { wholeNumber } from "../../tools/simulate/options";
import { withCleanup } from "../support/cleanup";
import { measure } from "./measure";

const TARGET_MB = 500;

const { tables, seconds, json } = toolCommand(
  "bench:idle",
  "Measures the built server's memory while signed-in players sit at their tables, with a Postgres that it starts.",
)
  .option("--tables <N>", "games, each with four subscribers", wholeNumber(1, 2_500), 500)
  .option("--seconds <N>", "how long they stay idle", wholeNumber(1, 600), 30)
  .option("--json", "print the report as JSON", false)
  .parse()
  .opts<{ tables: number; seconds: number; json: boolean }>();

const figures = await withCleanup((later) => measure(later, tables, seconds));
const { subscribers, emptyMb, idleMb, afterPushMb, idleLoad } = figures;
const line = (name: string, mb: number): string => `${name.padEnd(32)}${mb.toFixed(0).padStart(5)} MB`;
const text = [
  line("With nobody connected", emptyMb),
  line(`With ${subscribers} idle subscribers`, idleMb),
  line("After a push to every one", afterPushMb),
  "",
  `While they were idle, the server used ${(idleLoad * 100).toFixed(1)}% of a core.`,
  `Its memory then was ${idleMb < TARGET_MB ? "under" : "over"} the ${TARGET_MB} MB that 2,000 subscribers may take.`,
].join("\n");
process.stdout.write(`${json ? JSON.stringify({ ...figures, targetMb: TARGET_MB }, null, 2) : text}\n`);

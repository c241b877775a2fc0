import { Command } from "commander";
import { readConfig } from "../config";
import { fingerprintsOf } from "../doctor/changes";
import { examine } from "../doctor/examine";
import { type Finding, TIMEOUT_MS } from "../doctor/finding";
import { HostFailure } from "../host/failure";
import { askServer } from "./run-task";

const MARKS = { ok: "ok", warning: "warning", failed: "FAILED" };
const INDENT = " ".repeat(20);
/** The database twice, the address, the socket, and one to spare. */
const SERVER_MS = 5 * TIMEOUT_MS;

export function doctorCommand(): Command {
  return new Command("doctor")
    .description("Checks the database, the public address, the WebSocket and mail, and says how to mend each.")
    .action(async () => {
      const config = readConfig(process.env);
      const giveUp = setTimeout(() => {
        process.stderr.write("The site is running, but does not answer. Restart it.\n", () => process.exit(1));
      }, SERVER_MS).unref();
      const reply = await askServer(config, "examineSite", JSON.stringify(fingerprintsOf(config)));
      clearTimeout(giveUp);
      if (reply?.failure) throw new HostFailure(reply.failure);
      const findings = reply ? (reply.result as Finding[]) : await examine(config);
      const heading = reply
        ? "The site is running. These checks use the settings that it started with."
        : `No site is running on ${config.dataDir}. These checks use the settings that it would start with.`;
      process.stdout.write(`${heading}\n\n${findings.map(print).join("")}`);
      if (findings.some(({ verdict }) => verdict === "failed")) process.exitCode = 1;
    });
}

function print({ subject, verdict, text, mend }: Finding): string {
  const lines = [text, ...(mend ? mend.split("\n") : [])];
  return `${MARKS[verdict].padEnd(9)}${subject.padEnd(11)}${lines.join(`\n${INDENT}`)}\n`;
}

import { type DestinationStream, levels } from "pino";

/** Turns the log's JSON into lines for a person. */
export function forTerminal(out: DestinationStream): DestinationStream {
  return {
    write(line: string): void {
      const { level, time, msg = "", err, ...fields } = JSON.parse(line);
      const clock = new Date(time).toTimeString().slice(0, 8);
      const details = Object.entries(fields).map(([name, value]) => ` ${name}=${JSON.stringify(value)}`);
      const lines = [`${clock} ${levels.labels[level]}: ${msg}${details.join("")}`];
      for (let cause = err; cause; cause = cause.cause) {
        lines.push(`  ${cause.message || cause.code}`);
        if (cause.stack && level >= (levels.values.error ?? 0)) lines.push(cause.stack);
      }
      out.write(`${lines.join("\n")}\n`);
    },
  };
}

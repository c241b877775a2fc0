import { format, stripVTControlCharacters } from "node:util";
import type { Logger } from "../logger";
import { scrub } from "./scrub";

const LEVELS = { debug: "debug", trace: "debug", log: "debug", info: "debug", warn: "warn", error: "error" } as const;

/** Sends to the log what Next, other libraries and Node would print. It changes the whole process. */
export function captureOutput(logger: Logger): void {
  for (const method of Object.keys(LEVELS) as (keyof typeof LEVELS)[]) {
    console[method] = (...given: unknown[]): void => {
      // An object may be a request, with its cookies.
      const words = given.filter((each) => typeof each === "string" || typeof each === "number");
      const text = scrub(stripVTControlCharacters(format(...words)).replace(/^[\s⨯⚠]+/, ""));
      const err = given.find((each) => each instanceof Error);
      if (text || err) logger[LEVELS[method]]({ err, source: "console" }, text || "A library reported an error");
    };
  }
  process.removeAllListeners("warning").on("warning", (err) => logger.warn({ err }, "Node gave a warning"));
}

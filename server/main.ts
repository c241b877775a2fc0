import { DatabaseUnavailable } from "../db";
import { defaultSet } from "../rules/cards/sets";
import { readConfig, SettingError } from "./config";
import { forPeople, startServer } from "./start";
import { nextApp } from "./web";

try {
  const config = readConfig(process.env);
  const server = await startServer({
    config,
    cardSet: defaultSet,
    web: nextApp({ dev: process.argv.includes("--dev") }),
  });
  for (const signal of ["SIGTERM", "SIGINT"]) {
    // Exits outright, since Next leaves timers and workers behind.
    process.on(signal, () => server.close().then(() => process.exit(0), fail));
  }
  console.log(`Anima Table is ready at ${forPeople(server.url)}`);
  if (config.publicUrl) console.log(`Friends reach it at ${config.publicUrl}`);
} catch (error) {
  fail(error);
}

function fail(error: unknown): never {
  console.error(error instanceof SettingError || error instanceof DatabaseUnavailable ? error.message : error);
  process.exit(1);
}

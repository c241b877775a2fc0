// The child process behind `Site`: the real server and the built pages, with short games and a fixed seed.
import { shortSet } from "../../rules/testing/short-set";
import { readConfig } from "../../server/config";
import { startServer } from "../../server/start";
import { nextApp } from "../../server/web";

const SEED = "5eed".repeat(16);

const server = await startServer({
  config: readConfig(process.env),
  cardSet: shortSet,
  newSeed: () => SEED,
  web: nextApp(),
});

// "disconnect" means that the test runner is gone.
for (const event of ["SIGTERM", "disconnect"]) process.once(event, () => server.close().then(() => process.exit(0)));
process.send!(server.port);

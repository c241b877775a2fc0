// Runs inside a `Node`. It leaves the pages out, and takes the test's requests.
import pg from "pg";
import { site } from "../../../db/schema";
import { Recorder } from "../../../rules";
import { shortSet } from "../../../rules/testing/short-set";
import { startServer as realStartServer } from "../../start";
import { trip } from "./bugs";
import { readStored } from "./stored";

export * from "../../start";

// This is reached once the rules have run on, so that a half-made move is there to be lost or kept.
const { finish } = Recorder.prototype;
Recorder.prototype.finish = function (state) {
  trip("rules", state);
  trip("answer", state);
  return finish.call(this, state);
};

// A start is over too quickly to be hit from outside, so the node kills itself as it sends a given statement.
const killAt = process.env.TEST_KILL_AT;
if (killAt) {
  const { query } = pg.Client.prototype;
  pg.Client.prototype.query = function (statement, ...rest) {
    const result = query.call(this, statement, ...rest);
    if ((statement.text ?? statement).includes(killAt)) process.kill(process.pid, "SIGKILL");
    return result;
  };
}

// The test runner is gone.
process.once("disconnect", () => process.exit(1));

export const startServer: typeof realStartServer = async ({ web: _pages, ...options }) => {
  let aheadMs = Number(process.env.TEST_DOWN_MS ?? 0);
  const server = await realStartServer({
    ...options,
    ...(process.env.TEST_CARDS !== "shipped" && { cardSet: shortSet }),
    now: () => new Date(Date.now() + aheadMs),
    passwordCost: { memoryCost: 8, timeCost: 1 },
  });
  const { services } = server;
  const requests = {
    stored: (gameId) => readStored(services, gameId),
    sql: async (statement) => (await services.db.execute(statement)).rows,
    async runAhead(ms) {
      // The heartbeat goes first, or the jump would be taken for downtime.
      await services.db.update(site).set({ heartbeatAt: new Date(Date.now() + ms) });
      aheadMs = ms;
      services.hub.hear("work");
    },
  };
  process.on("message", async ({ id, name, args }) => {
    try {
      process.send!({ id, value: await requests[name](...args) });
    } catch (error) {
      process.send!({ id, failure: `${error.stack}\n${error.cause ?? ""}` });
    }
  });
  // Once main.ts has had its turn, and listens for signals.
  setImmediate(() => process.send!({ id: "ready", value: server.port }));
  return server;
};

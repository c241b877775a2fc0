import { existsSync } from "node:fs";
import { join } from "node:path";
import { defaultSet } from "../../rules/cards/sets";
import { type Config, readConfig } from "../config";
import { readControl } from "../host/control-file";
import { HostFailure } from "../host/failure";
import { TASKS, type TaskName, type TaskResult } from "../host/tasks";
import { createLogger } from "../logger";
import { openServices } from "../open-services";

type Reply = { result?: unknown; failure?: string };

/** Has the running server do it, so that its settings need no repeating. With none, opens the database itself. */
export async function runTask<Name extends TaskName>(task: Name, subject = ""): Promise<TaskResult<Name>> {
  const config = readConfig(process.env);
  const reply = config.databaseUrl ? null : await askServer(config, task, subject);
  if (reply?.failure) throw new HostFailure(reply.failure);
  return (reply ? reply.result : await runHere(config, task, subject)) as TaskResult<Name>;
}

async function askServer({ dataDir }: Config, task: TaskName, subject: string): Promise<Reply | null> {
  const control = await readControl(dataDir);
  if (!control) return null;
  const response = await fetch(`http://127.0.0.1:${control.port}`, {
    method: "POST",
    headers: { authorization: `Bearer ${control.key}`, "content-type": "application/json" },
    body: JSON.stringify({ task, subject }),
  }).catch(() => null);
  return response?.ok ? response.json() : null;
}

async function runHere(config: Config, task: TaskName, subject: string): Promise<unknown> {
  // Opening the wrong folder would make an empty site there, and report that it has no accounts.
  if (!config.databaseUrl && !existsSync(join(config.dataDir, "database"))) {
    throw new HostFailure(
      `There is no site in ${config.dataDir}. Run this in the folder where you start the site, and with the same ` +
        "DATA_DIR or DATABASE_URL if you set one.",
    );
  }
  const closers: (() => Promise<unknown>)[] = [];
  try {
    const options = { config, cardSet: defaultSet, logger: createLogger(process.stderr) };
    const services = await openServices(options, Promise.resolve(`http://localhost:${config.port}`), closers);
    return await TASKS[task](services, subject);
  } finally {
    for (const close of closers.toReversed()) await close();
  }
}

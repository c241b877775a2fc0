import { json } from "node:stream/consumers";
import { defaultSet } from "../../rules/cards/sets";
import { type Config, readConfig } from "../config";
import { callControl } from "../host/control-client";
import { HostFailure } from "../host/failure";
import { requireSite } from "../host/require-site";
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

export async function askServer({ dataDir }: Config, task: TaskName, subject: string): Promise<Reply | null> {
  const response = await callControl(dataDir, "/", { task, subject });
  return response && (json(response) as Promise<Reply>);
}

async function runHere(config: Config, task: TaskName, subject: string): Promise<unknown> {
  requireSite(config);
  const closers: (() => Promise<unknown>)[] = [];
  try {
    const options = { config, cardSet: defaultSet, logger: createLogger(process.stderr) };
    const services = await openServices(options, Promise.resolve(`http://localhost:${config.port}`), closers);
    return await TASKS[task](services, subject);
  } finally {
    for (const close of closers.toReversed()) await close();
  }
}

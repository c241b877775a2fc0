import { createServer } from "node:http";
import { pipeline } from "node:stream/promises";
import express, { type RequestHandler } from "express";
import { hashSecret, newSecret } from "../accounts/secrets";
import { backupBytes } from "../backups/bytes";
import { listen } from "../http/listener";
import type { Services } from "../services";
import { removeControl, writeControl } from "./control-file";
import { HostFailure } from "./failure";
import { isTaskName, TASKS } from "./tasks";

/**
 * Runs the host's commands for another process, which cannot open the embedded database while this one has it. It has
 * a loopback port of its own, so that no tunnel or proxy leads to it. Returns the function that closes it.
 */
export async function openControl(services: Services): Promise<() => Promise<void>> {
  const { config, logger } = services;
  const key = newSecret();

  const checkKey: RequestHandler = (request, response, next) => {
    if (hashSecret(request.get("authorization") ?? "") === hashSecret(`Bearer ${key}`)) next();
    else response.sendStatus(403);
  };

  const runTask: RequestHandler = async (request, response) => {
    const { task, subject = "" } = request.body ?? {};
    try {
      if (!isTaskName(task)) throw new HostFailure("The running server is older than this command. Restart it.");
      response.json({ result: await TASKS[task](services, String(subject)) });
    } catch (error) {
      if (!(error instanceof HostFailure)) logger.error({ err: error, task }, "A host's command failed");
      response.json({ failure: error instanceof HostFailure ? error.message : "It failed: see the server's log." });
    }
  };

  const sendBackup: RequestHandler = async (_request, response) => {
    // At once, or a failure could not be told from there being no server.
    response.flushHeaders();
    await pipeline(backupBytes(services), response).catch((error: unknown) =>
      logger.warn({ err: error }, "A backup was not sent to its end"),
    );
  };

  const server = createServer(express().use(checkKey).post("/", express.json(), runTask).post("/backup", sendBackup));
  const { port, close } = await listen(server, { ...config, host: "127.0.0.1", port: 0 });
  // A node on Postgres can do without a folder that it may write to.
  await writeControl(config.dataDir, { pid: process.pid, port, key }).catch((error: unknown) =>
    logger.warn({ err: error }, "The host's commands will need DATABASE_URL, as DATA_DIR cannot be written to"),
  );
  return async () => {
    await removeControl(config.dataDir, key);
    await close();
  };
}

import { createServer } from "node:http";
import express from "express";
import { SettingError } from "../config";
import { type Listener, listen } from "../http/listener";
import type { Services } from "../services";
import { addReadings } from "./readings";

/** On a port of its own, so that no tunnel or proxy leads to it. Null unless METRICS_PORT is set. */
export async function serveMetrics(services: Services): Promise<Listener | null> {
  const { config, metrics } = services;
  if (!metrics || !config.metrics) return null;
  const { registry } = metrics;
  const takeReadings = await addReadings(services, registry);
  const app = express()
    .disable("x-powered-by")
    .get("/metrics", async (_request, response) => {
      await takeReadings();
      response.set("Content-Type", registry.contentType).end(await registry.metrics());
    });
  const { host, port } = config.metrics;
  return listen(createServer(app), { ...config, host, port }).catch((error: unknown) => {
    if (!(error instanceof SettingError)) throw error;
    throw new SettingError(
      `METRICS_PORT names port ${port} of ${host}, which is in use or not yours to listen on. Set it to a free ` +
        "port above 1023 that is not PORT, such as 9464.",
    );
  });
}

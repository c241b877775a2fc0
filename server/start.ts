import { createServer } from "node:http";
import express from "express";
import { sendAccountMail } from "./accounts/send-mail";
import { startDailyBackups } from "./backups/daily";
import { warnIfEmptied } from "./backups/emptied";
import { SEARCH_THREADS } from "./bots/search-pool";
import { playBotTurn } from "./bots/turn";
import { fireDeadline } from "./clocks/deadline";
import { startHttpApi } from "./graphql/http";
import { startSocketApi } from "./graphql/socket";
import { openControl } from "./host/control";
import { listen } from "./http/listener";
import { observeRequests } from "./http/observe";
import { routes } from "./http/routes";
import { countSocket, timeWork } from "./metrics/measure";
import { serveMetrics } from "./metrics/serve";
import { deliver } from "./notifications/deliver";
import { DELIVERIES_AT_ONCE } from "./notifications/limits";
import { openServices, type ServiceOptions } from "./open-services";
import type { Services } from "./services";
import { startUpkeep } from "./upkeep/upkeep";
import type { StartWebApp, WebApp } from "./web";
import { postToWebhook } from "./webhooks/post";
import { type Lanes, startWorker } from "./work/worker";

export interface ServerOptions extends ServiceOptions {
  /** Serves the pages: see `nextApp`. Without it there is the API alone. */
  web?: StartWebApp;
}

export interface RunningServer {
  /** Where this machine reaches the site, with no slash at the end. */
  url: string;
  port: number;
  metricsUrl: string | undefined;
  services: Services;
  close(): Promise<void>;
}

const LANES: Lanes = {
  botTurn: { slots: 4, handle: timeWork(playBotTurn) },
  // One more than the threads, so that none is idle while a move is stored.
  botSearch: { slots: SEARCH_THREADS + 1, handle: timeWork(playBotTurn) },
  deadline: { slots: 4, handle: timeWork(fireDeadline) },
  delivery: { slots: DELIVERIES_AT_ONCE, handle: timeWork(deliver) },
  accountMail: { slots: 2, handle: timeWork(sendAccountMail) },
  webhook: { slots: 2, handle: timeWork(postToWebhook) },
};

/** Opens the database and serves the whole site on one port. If a step fails, the earlier ones are undone. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const closers: (() => Promise<unknown>)[] = [];
  let closing: Promise<void> | undefined;
  function close(): Promise<void> {
    closing ??= (async () => {
      for (const step of closers.toReversed()) await step();
    })();
    return closing;
  }
  // Due work starts before the port is known, and its links must wait for that.
  let onListening: (url: string) => void = () => {};
  const ownUrl = new Promise<string>((resolve) => {
    onListening = (url) => resolve(forPeople(url));
  });
  try {
    const services = await openServices(options, ownUrl, closers);
    closers.push(await startWorker(services, LANES), async () => {
      // Before the worker stops, since that waits for every delivery. If the start failed, no link is sent any more.
      await services.mailer?.close();
      onListening("");
    });
    const address = await serve(services, options.web, onListening, closers);
    closers.push(await openControl(services));
    await warnIfEmptied(services);
    if (!services.config.databaseUrl) closers.push(startDailyBackups(services).stop);
    closers.push(startUpkeep(services).stop);
    const metrics = await serveMetrics(services);
    if (metrics) closers.push(metrics.close);
    return { ...address, metricsUrl: metrics ? `${metrics.url}/metrics` : undefined, services, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Cookies are kept by host name, so the address that is printed and the one in links must be the same. */
export function forPeople(url: string): string {
  return url.replace("//127.0.0.1:", "//localhost:");
}

async function serve(
  services: Services,
  startWeb: StartWebApp | undefined,
  onListening: (url: string) => void,
  closers: (() => Promise<unknown>)[],
): Promise<{ url: string; port: number }> {
  const httpApi = await startHttpApi(services);
  const socketApi = startSocketApi(services);
  let web: Promise<WebApp> | undefined;
  closers.push(httpApi.close, async () => (await web?.catch(() => null))?.close());

  const app = express()
    .disable("x-powered-by")
    .use(observeRequests(services))
    .use(routes(services, httpApi.handler))
    .use(async (request, response, next) => (web ? (await web).handleRequest(request, response) : next()));
  const server = createServer(app).on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    countSocket(services, socket);
    if (request.url?.split("?")[0] === "/graphql") socketApi.handleUpgrade(request, socket, head);
    else if (web) web.then((pages) => pages.handleUpgrade(request, socket, head)).catch(() => socket.destroy());
    else socket.destroy();
  });
  const { url, port, close } = await listen(server, services.config);
  closers.push(() => Promise.all([close(), socketApi.close()]));
  onListening(url);

  process.env.ANIMA_GRAPHQL_URL = `${url}/graphql`;
  web = startWeb?.({ hostname: new URL(url).hostname, port });
  await web;
  return { url, port };
}

import { isIPv6 } from "node:net";
import type { Config } from "../config";
import type { Services } from "../services";
import { checkAddress } from "./address";
import { checkChanges } from "./changes";
import { checkBackup, checkDatabase } from "./database";
import { type Finding, type Patient, TIMEOUT_MS } from "./finding";
import { checkMail } from "./mail";
import { checkForwarding, checkHttps } from "./proxy";
import { checkSocket } from "./socket";

/** The task behind `doctor`, which gives the `fingerprintsOf` its own settings. */
export async function examineSite(services: Services, fingerprints: string): Promise<Finding[]> {
  return [...checkChanges(services.config, fingerprints), ...(await examine(services.config, services))];
}

/** Runs every check: inside the site if it is `running`, and otherwise from the settings alone. */
export async function examine(config: Config, running?: Services, timeoutMs = TIMEOUT_MS): Promise<Finding[]> {
  const { finding, secret } = await checkDatabase(config, timeoutMs, running?.pool);
  const patient: Patient = {
    config,
    isRunning: running !== undefined,
    url: config.publicUrl ?? (await running?.siteUrl()) ?? ownUrl(config),
    secret: running?.secret ?? secret,
    timeoutMs,
  };
  const rest = await Promise.all([checkWayIn(patient), checkMail(patient), secret ? checkBackup(config) : []]);
  return [finding, ...rest.flat()];
}

async function checkWayIn(patient: Patient): Promise<Finding[]> {
  const { config } = patient;
  const { finding, echo } = await checkAddress(patient);
  const findings = [finding, ...checkHttps(config, echo)];
  if (echo) return [...findings, ...checkForwarding(config, echo), await checkSocket(patient)];
  return [
    ...findings,
    { subject: "WebSocket", verdict: "warning", text: "It cannot be tried until the address works." },
  ];
}

function ownUrl({ host, port }: Config): string {
  const name = ["0.0.0.0", "::"].includes(host) ? "localhost" : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}

import { setTimeout as sleep } from "node:timers/promises";
import { checkPostgres } from "./diagnose";
import { isOutage } from "./outage";

const PATIENCE_MS = 20_000;
const RETRY_MS = 500;

/** After a reboot the site can start before its Postgres. What waiting cannot mend, such as a password, throws at once. */
export async function waitForPostgres(url: string, tell: (news: string) => void, ms = PATIENCE_MS): Promise<void> {
  const giveUpAt = performance.now() + ms;
  for (let tries = 1; ; tries++) {
    try {
      await checkPostgres(url);
      return;
    } catch (error) {
      if (!(error instanceof Error && isOutage(error)) || performance.now() >= giveUpAt) throw error;
      if (tries === 1) tell(`Waiting up to ${ms / 1000} seconds for Postgres. ${error.message}`);
    }
    await sleep(RETRY_MS);
  }
}

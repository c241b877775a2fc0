import { and, eq } from "drizzle-orm";
import { type Channel, destinations } from "../../db/schema";
import type { Locale } from "../../rules";
import { publish, topics } from "../hub";
import { spendNow } from "../limits/allowance";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { reachable } from "./channels";
import { TEST_MESSAGES } from "./limits";
import { sendMail } from "./mail/send";
import { type Message, type Outcome, testMessage } from "./message";
import { type Destination, hastenDeliveries } from "./outbox";
import { sendPush } from "./push/send";

/** One try, outside any transaction. A destination that turns out to be gone gets nothing more. */
export async function send(services: Services, to: Destination, message: Message): Promise<Outcome> {
  const outcome = await (to.channel === "EMAIL" ? sendMail : sendPush)(services, to, message);
  services.metrics?.deliveries.inc({ channel: to.channel.toLowerCase(), outcome: outcome.is });
  // The player may have given another address meanwhile.
  const itself = and(eq(destinations.id, to.id), eq(destinations.address, to.address));
  if (outcome.is === "gone") {
    await services.transaction(async (tx) => {
      if (to.channel === "PUSH") await tx.delete(destinations).where(itself);
      else await tx.update(destinations).set({ status: "REFUSED" }).where(itself);
      await publish(tx, [topics.channels(to.userId)]);
    });
  } else if (outcome.is === "sent" && to.failures > 0) {
    await services.db.update(destinations).set({ failures: 0, retryAt: null }).where(itself);
  }
  return outcome;
}

/** Goes at once, even in sleep hours: whoever asks for it is awake, and is waiting to see whether it works. */
export async function sendTest(services: Services, userId: string, channel: Channel, locale: Locale): Promise<void> {
  const all = await reachable(services, userId, channel);
  const allowance = { of: `test ${channel} ${userId}`, ...TEST_MESSAGES };
  await spendNow(services, [allowance], "tooManyTests");
  const outcomes = await Promise.all(all.map((to) => send(services, to, testMessage(locale))));
  if (outcomes.some(({ is }) => is === "sent")) return hastenDeliveries(services.db, userId, services.now());
  if (channel === "PUSH") throw new Refusal("pushNotSent");
  throw new Refusal(outcomes[0]?.is === "gone" ? "addressRefused" : "mailNotSent");
}

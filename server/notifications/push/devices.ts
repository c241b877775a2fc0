import { ECDH } from "node:crypto";
import { and, desc, eq, inArray, ne, sql } from "drizzle-orm";
import { destinations, signIns } from "../../../db/schema";
import { publish, topics } from "../../hub";
import { checkAddress } from "../../outbound";
import { Refusal } from "../../refusal";
import type { Services } from "../../services";
import { storeChannel } from "../channels";
import { DEVICES_MAX } from "../limits";

export interface PushSubscription {
  endpoint: string;
  p256dh: string;
  auth: string;
}

const isDevice = eq(destinations.channel, "PUSH");
/** Printable ASCII: the URL parser lets through much that a database column or a request line does not. */
const ENDPOINT = /^[!-~]+$/;

/** Saves a device and switches push on. A browser has one endpoint, so it goes to whoever subscribed it last. */
export async function subscribeDevice(
  services: Services,
  userId: string,
  signInId: string | null,
  { endpoint, p256dh, auth }: PushSubscription,
): Promise<void> {
  if (!signInId) throw new Refusal("signedOut");
  const problem = ENDPOINT.test(endpoint) ? checkAddress(endpoint, services.config.outboundAllow) : "malformed";
  if (problem === "notHttps" || problem === "notPublic") throw new Refusal("pushNotPublic", "endpoint");
  if (problem) throw new Refusal("badSubscription", "endpoint");
  const pushKeys = { p256dh: checkKey(p256dh, 65, "p256dh"), auth: checkKey(auth, 16, "auth") };
  const device = { userId, signInId, pushKeys, failures: 0, retryAt: null, createdAt: services.now() };

  await services.transaction(async (tx) => {
    const [signIn] = await tx.select().from(signIns).where(eq(signIns.id, signInId)).for("key share");
    if (!signIn) throw new Refusal("signedOut");
    // First, since its lock makes one player's subscriptions take turns, which keeps them within the bound.
    await storeChannel(tx, userId, "PUSH", { isOn: true });
    const [before] = await tx
      .select()
      .from(destinations)
      .where(and(isDevice, eq(destinations.address, endpoint)));
    if (before) await publish(tx, [topics.channels(before.userId)]);
    await tx
      .insert(destinations)
      .values({ ...device, channel: "PUSH", address: endpoint, status: "VERIFIED" })
      .onConflictDoUpdate({ target: destinations.address, targetWhere: sql`channel = 'PUSH'`, set: device });
    const oldest = tx
      .select({ id: destinations.id })
      .from(destinations)
      .where(and(isDevice, eq(destinations.userId, userId), ne(destinations.address, endpoint)))
      .orderBy(desc(destinations.createdAt))
      .offset(DEVICES_MAX - 1);
    await tx.delete(destinations).where(inArray(destinations.id, oldest));
  });
}

export async function unsubscribeDevice({ transaction }: Services, userId: string, endpoint: string): Promise<void> {
  if (!ENDPOINT.test(endpoint)) throw new Refusal("badSubscription", "endpoint");
  await transaction(async (tx) => {
    await tx
      .delete(destinations)
      .where(and(isDevice, eq(destinations.userId, userId), eq(destinations.address, endpoint)));
    await publish(tx, [topics.channels(userId)]);
  });
}

/** Returns the key in base64url. One that cannot encrypt is refused now, and not at every message. */
function checkKey(text: string, bytes: number, field: "p256dh" | "auth"): string {
  const key = Buffer.from(text, "base64url");
  if (key.length !== bytes || (field === "p256dh" && !isOnCurve(key))) throw new Refusal("badSubscription", field);
  return key.toString("base64url");
}

function isOnCurve(key: Buffer): boolean {
  try {
    return Boolean(ECDH.convertKey(key, "prime256v1"));
  } catch {
    return false;
  }
}

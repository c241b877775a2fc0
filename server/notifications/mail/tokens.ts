import { createHmac, timingSafeEqual } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { destinations } from "../../../db/schema";
import { isUuid } from "../../ids";
import type { Services } from "../../services";
import { VERIFY_WITHIN_MS } from "../limits";
import type { Destination } from "../outbox";

/** A link does one thing, for one account at one address, and never signs anybody in. */
export type Purpose = "verify" | "unsubscribe";
type Holder = Pick<Destination, "userId" | "address">;

/** Only a link to verify expires: one to unsubscribe must work in a mail of any age. */
export async function mailLink(services: Services, purpose: Purpose, holder: Holder): Promise<string> {
  const expiry = purpose === "verify" ? services.now().getTime() + VERIFY_WITHIN_MS : 0;
  return `${await services.siteUrl()}/mail/${purpose}/${sign(services.secret, purpose, holder, expiry)}`;
}

/** The address that a link was made for, if it is genuine, has not expired, and that is still the account's address. */
export async function holderOf(services: Services, purpose: Purpose, token: string): Promise<Destination | undefined> {
  const [userId = "", expiryText] = token.split(".");
  const expiry = Number(expiryText);
  if (!isUuid(userId) || (purpose === "verify" && !(expiry > services.now().getTime()))) return undefined;
  const [holder] = await services.db
    .select()
    .from(destinations)
    .where(and(eq(destinations.userId, userId), eq(destinations.channel, "EMAIL")));
  if (!holder) return undefined;
  const given = Buffer.from(token);
  const genuine = Buffer.from(sign(services.secret, purpose, holder, expiry));
  return given.length === genuine.length && timingSafeEqual(given, genuine) ? holder : undefined;
}

function sign(secret: string, purpose: Purpose, { userId, address }: Holder, expiry: number): string {
  const signature = createHmac("sha256", secret).update(JSON.stringify([purpose, userId, address, expiry]));
  return `${userId}.${expiry}.${signature.digest("hex").slice(0, 32)}`;
}

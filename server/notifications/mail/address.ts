import { randomUUID } from "node:crypto";
import { and, eq, ne, sql } from "drizzle-orm";
import { destinations } from "../../../db/schema";
import type { Locale } from "../../../rules";
import { checkEmail } from "../../accounts/fields";
import { holdAccount } from "../../accounts/users";
import { publish, topics } from "../../hub";
import { spend } from "../../limits/allowance";
import { mailsFrom } from "../../limits/mail";
import { Refusal } from "../../refusal";
import type { Services } from "../../services";
import { readSettings, setChannel, storeChannel } from "../channels";
import { LINKS_FROM_PLAYER, LINKS_TO_ADDRESS } from "../limits";
import type { Destination } from "../outbox";
import { renderMail } from "./layout";
import { mailLink } from "./tokens";
import { MAIL_WORDING } from "./wording";

/** Mails a link that switches email on. An address that is verified already needs none. */
export async function requestVerification(
  services: Services,
  userId: string,
  from: string,
  given: string | null | undefined,
  locale: Locale,
): Promise<void> {
  if (!services.mailer) throw new Refusal("mailIsOff");
  const { email } = await readSettings(services, userId);
  const address = checkEmail(given ?? email.address);
  if (address === email.address && email.status === "VERIFIED") {
    return setChannel(services, userId, "EMAIL", { isOn: true });
  }
  const allowances = [
    { of: `link from ${userId}`, ...LINKS_FROM_PLAYER },
    { of: `link to ${address}`, ...LINKS_TO_ADDRESS },
  ];
  await services.transaction(async (tx) => {
    await spend(services, tx, mailsFrom(from), "tooManyMails");
    await spend(services, tx, allowances, "tooManyLinks");
  });

  // It may reach a stranger, so it holds nothing that the player wrote, not even their name.
  const { subject, heading, text, button, ignore } = MAIL_WORDING[locale].verify;
  const link = { label: button, url: await mailLink(services, "verify", { userId, address }) };
  const body = renderMail(locale, [{ heading, paragraphs: [text], link }], { note: ignore, links: [] });
  const headers = { "Auto-Submitted": "auto-generated" };
  const outcome = await services.mailer.send({ id: randomUUID(), to: address, subject, headers, ...body });
  if (outcome.is === "gone") throw new Refusal("addressRefused", "email");
  if (outcome.is !== "sent") throw new Refusal("mailNotSent");

  // Only now, so that a mistyped address that is refused leaves the old one working.
  const fresh = { address, status: "UNVERIFIED" as const, failures: 0, retryAt: null };
  await services.transaction(async (tx) => {
    await holdAccount(tx, userId);
    await tx
      .insert(destinations)
      .values({ ...fresh, userId, channel: "EMAIL", createdAt: services.now() })
      .onConflictDoUpdate({
        target: destinations.userId,
        targetWhere: sql`channel = 'EMAIL'`,
        set: fresh,
        // An earlier link may have been used while this one was on its way.
        setWhere: sql`${ne(destinations.address, address)} or ${ne(destinations.status, "VERIFIED")}`,
      });
    await publish(tx, [topics.channels(userId)]);
  });
}

/** It works once, so using the link again does not undo an unsubscribe. */
export function confirmAddress({ transaction }: Services, { id, userId, address }: Destination): Promise<void> {
  return transaction(async (tx) => {
    const confirmed = await tx
      .update(destinations)
      .set({ status: "VERIFIED" })
      .where(and(eq(destinations.id, id), eq(destinations.address, address), eq(destinations.status, "UNVERIFIED")))
      .returning({ id: destinations.id });
    if (confirmed.length > 0) await storeChannel(tx, userId, "EMAIL", { isOn: true });
  });
}

export function unsubscribe(services: Services, { userId }: Destination): Promise<void> {
  return setChannel(services, userId, "EMAIL", { isOn: false });
}

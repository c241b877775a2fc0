import { randomUUID } from "node:crypto";
import { and, eq, isNull, sql } from "drizzle-orm";
import { messageSettings, users } from "../../db/schema";
import type { Locale } from "../../rules";
import { BACK_OFF_MS } from "../notifications/limits";
import { renderMail } from "../notifications/mail/layout";
import type { Outcome } from "../notifications/message";
import type { Services } from "../services";
import type { Handler } from "../work/worker";
import { MAIL_TRIED_FOR_MS, RESET_WITHIN_MS } from "./limits";
import { addLink, dropLinks } from "./links";
import { ACCOUNT_MAIL_WORDING } from "./mail-wording";
import type { AccountMail } from "./outbox";
import { resetPath } from "./reset";

/** Through an outage it waits, each time as long as it has waited so far. */
export const sendAccountMail: Handler = async (services, { subject, createdAt }) => {
  const waited = services.now().getTime() - createdAt.getTime();
  if (waited > MAIL_TRIED_FOR_MS) return undefined;
  const mail: AccountMail = JSON.parse(subject);
  const outcome = await (mail.kind === "reset" ? sendResetLink(services, mail) : send(services, mail, "/"));
  if (outcome !== "failed") return undefined;
  return new Date(services.now().getTime() + Math.max(BACK_OFF_MS.first, waited));
};

/** The link is made here, so that its token is never stored. */
async function sendResetLink(services: Services, mail: AccountMail): Promise<Outcome["is"]> {
  const made = await services.transaction(async (tx) => {
    // Under the lock, so that no link for an old address outlives a change of email.
    const [user] = await tx
      .select({ id: users.id, locale: sql<Locale | null>`coalesce(${users.language}, ${messageSettings.locale})` })
      .from(users)
      .leftJoin(messageSettings, eq(messageSettings.userId, users.id))
      .where(and(eq(users.email, mail.address), isNull(users.disabledAt)))
      .for("no key update", { of: users });
    const expiresAt = new Date(services.now().getTime() + RESET_WITHIN_MS);
    return user && { locale: user.locale ?? mail.locale, ...(await addLink(tx, user.id, "resetPassword", expiresAt)) };
  });
  if (!made) return "gone";
  const outcome = await send(services, { ...mail, locale: made.locale }, resetPath(made.token));
  // While mail is down, the host may have handed over a link, which these tries must not end.
  await dropLinks(services.db, outcome === "sent" ? made.earlierHashes : [made.hash]);
  return outcome;
}

/** The address may be a stranger's, so the mail holds nothing that a player wrote. */
async function send(services: Services, { kind, address, locale }: AccountMail, path: string): Promise<Outcome["is"]> {
  const { subject, heading, text, button, note } = ACCOUNT_MAIL_WORDING[locale][kind];
  const link = { label: button, url: (await services.siteUrl()) + path };
  const body = renderMail(locale, [{ heading, paragraphs: [text], link }], { note, links: [] });
  const headers = { "Auto-Submitted": "auto-generated" };
  const outcome = await services.mailer?.send({ id: randomUUID(), to: address, subject, headers, ...body });
  return outcome?.is ?? "refused";
}

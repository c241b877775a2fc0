import { and, eq } from "drizzle-orm";
import type { Db } from "../../db";
import { destinations, users } from "../../db/schema";
import type { Locale } from "../../rules";
import { publish, topics } from "../hub";
import { readSettings } from "../notifications/channels";
import { requestVerification } from "../notifications/mail/address";
import { readRecipient } from "../notifications/recipient";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { checkEmail } from "./fields";
import type { SignedIn } from "./hold";
import { revokeLinks } from "./links";
import { queueAccountMail } from "./outbox";
import type { User } from "./users";
import { withPassword } from "./with-password";

const UNIQUE_VIOLATION = "23505";

/** Game mail that goes to some third address is left as it is. */
export async function changeEmail(
  services: Services,
  who: SignedIn,
  input: { email: string; currentPassword: string },
  { locale, address }: { locale: Locale; address: string },
): Promise<User> {
  const id = who.userId;
  const email = checkEmail(input.email);
  const gameMail = (await readSettings(services, id)).email;
  const before = await withPassword(services, who, input.currentPassword, async (tx, account) => {
    if (email === account.email) throw new Refusal("sameEmail", "email");
    await tx.update(users).set({ email }).where(eq(users.id, id)).catch(refuseIfTaken);
    await revokeLinks(tx, id);
    await leaveAddress(services, tx, id, account.email);
    return account;
  });
  if (gameMail.isOn && gameMail.address === before.email) {
    // The change stands even if this mail fails, and the settings then offer to send it again.
    await requestVerification(services, id, address, email, locale).catch((error: unknown) => {
      if (!(error instanceof Refusal)) services.logger.warn({ err: error }, "A changed email could not be verified");
    });
  }
  return { id, name: before.name, email };
}

/** An address that was never verified may be a stranger's, who is told nothing. */
async function leaveAddress({ mailer, now }: Services, tx: Db, userId: string, address: string): Promise<void> {
  const [left] = await tx
    .delete(destinations)
    .where(and(eq(destinations.userId, userId), eq(destinations.channel, "EMAIL"), eq(destinations.address, address)))
    .returning({ status: destinations.status });
  await publish(tx, [topics.channels(userId)]);
  if (!mailer || left?.status !== "VERIFIED") return;
  const { locale } = await readRecipient(tx, userId);
  await queueAccountMail(tx, { kind: "emailChanged", address, locale }, now());
}

function refuseIfTaken(error: { cause?: { code?: string } }): never {
  throw error.cause?.code === UNIQUE_VIOLATION ? new Refusal("emailTaken", "email") : error;
}

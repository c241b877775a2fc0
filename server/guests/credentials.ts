import { and, eq, isNull } from "drizzle-orm";
import type { Db } from "../../db";
import { users } from "../../db/schema";
import { checkEmail, checkPassword } from "../accounts/fields";
import { holdSignIn, type SignedIn } from "../accounts/hold";
import { hashPassword } from "../accounts/passwords";
import type { User } from "../accounts/users";
import { spendNow } from "../limits/allowance";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { signUpsFrom } from "./admission";

const UNIQUE_VIOLATION = "23505";

/** Gives an account its first email and password. */
export async function giveCredentials(
  tx: Db,
  userId: string,
  credentials: { email: string; passwordHash: string },
): Promise<User> {
  const [user] = await tx
    .update(users)
    .set(credentials)
    .where(and(eq(users.id, userId), isNull(users.email)))
    .returning({ name: users.name })
    .catch((error: { cause?: { code?: string } }) => {
      throw error.cause?.code === UNIQUE_VIOLATION ? new Refusal("emailTaken", "email") : error;
    });
  if (!user?.name) throw new Refusal("notGuest");
  return { id: userId, name: user.name, email: credentials.email };
}

/** A guest's account stays the same one, so its games, settings and sign-ins all stay. */
export async function addCredentials(
  services: Services,
  who: SignedIn,
  address: string,
  input: { email: string; password: string },
): Promise<User> {
  const email = checkEmail(input.email);
  const password = checkPassword(input.password);
  await spendNow(services, signUpsFrom(address), "tooManySignUps");
  const passwordHash = await hashPassword(password, services.passwordCost);
  return services.transaction(async (tx) => {
    await holdSignIn(tx, who);
    return giveCredentials(tx, who.userId, { email, passwordHash });
  });
}

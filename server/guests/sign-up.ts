import { randomUUID } from "node:crypto";
import { users } from "../../db/schema";
import { checkEmail, checkName, checkPassword } from "../accounts/fields";
import { hashPassword } from "../accounts/passwords";
import type { User } from "../accounts/users";
import { spendNow } from "../limits/allowance";
import type { Services } from "../services";
import { admitUninvited, seatNewcomer, signUpsFrom } from "./admission";
import { giveCredentials } from "./credentials";

export interface NewAccount {
  name: string;
  email: string;
  password: string;
  inviteCode?: string | null | undefined;
}

/** With an invite, the account and its seat are made together or not at all. */
export async function signUp(services: Services, address: string, input: NewAccount): Promise<User> {
  const name = checkName(input.name);
  const email = checkEmail(input.email);
  const password = checkPassword(input.password);
  // One that fails from here on has cost a hash, and may have told that an email is taken.
  await spendNow(services, signUpsFrom(address), "tooManySignUps");
  const passwordHash = await hashPassword(password, services.passwordCost);
  const id = randomUUID();
  await services.transaction(async (tx) => {
    if (!input.inviteCode) await admitUninvited(services, tx);
    await tx.insert(users).values({ id, name, createdAt: services.now() });
    if (input.inviteCode) await seatNewcomer(services, tx, id, input.inviteCode);
    // Last, so that somebody who may not sign up does not learn whether an address is known.
    await giveCredentials(tx, id, { email, passwordHash });
  });
  return { id, name, email };
}

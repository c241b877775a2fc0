import { createHmac } from "node:crypto";
import { giveBack, spendNow } from "../limits/allowance";
import type { Services } from "../services";
import { SIGN_INS_FROM_ADDRESS, WRONG_FROM_ADDRESS, WRONG_FROM_ANYWHERE } from "./limits";
import { hashSecret } from "./secrets";

/** Where a try at signing in comes from. */
export interface Source {
  address: string;
  /** The browser's mark from an earlier sign-in, if it has one. */
  mark: string | undefined;
}

/** Left with a browser that gave an account's password. It signs nobody in. */
export function markFor({ secret }: Services, email: string): string {
  return createHmac("sha256", secret).update(`has signed in as ${email}`).digest("base64url");
}

/**
 * Counts a try as a wrong one before its password is checked, so that tries made at once count too. It gives the
 * function to call if it was right. An email with no account is counted like any other.
 */
export async function countSignIn(
  services: Services,
  { address, mark }: Source,
  email: string,
  passwordHash: string | null | undefined,
): Promise<() => Promise<void>> {
  // The owner's own browsers are counted apart, so that nobody else's tries can keep them out.
  const isKnown = hashSecret(mark ?? "") === hashSecret(markFor(services, email));
  const from = isKnown ? `the browsers of ${email}` : address;
  // A new password starts afresh.
  const account = `${email} ${passwordHash}`;
  const allowances = [
    { of: `sign-ins from ${from}`, ...SIGN_INS_FROM_ADDRESS },
    { of: `wrong for ${account} from ${from}`, ...WRONG_FROM_ADDRESS },
    ...(isKnown ? [] : [{ of: `wrong for ${account}`, ...WRONG_FROM_ANYWHERE }]),
  ];
  const [, ...wrong] = await spendNow(services, allowances, "tooManySignIns");
  return () => giveBack(services.db, wrong);
}

import { MAILS_FROM_ADDRESS } from ".";
import type { Allowance } from "./allowance";

/** Accounts are free, and mailboxes are many, so their own limits would not stop one sender. */
export function mailsFrom(address: string): Allowance[] {
  return [{ of: `mails from ${address}`, ...MAILS_FROM_ADDRESS }];
}

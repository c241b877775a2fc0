import { expect } from "vitest";
import { Visitor } from "../../testing/visitor";

export const JOIN_AS_GUEST =
  "mutation($input: JoinAsGuestInput!) { joinAsGuest(input: $input) { gameId signInToken } }";

export const signInWith = (visitor: Visitor, token: string) => visitor.submit("callback/link", { token });

/** Somebody who has joined with a nickname alone, and is signed in. */
export async function guestAt(site: { url: string }, code: string, input = {}): Promise<Visitor> {
  const guest = new Visitor(site);
  const { signInToken } = await guest.get(JOIN_AS_GUEST, { input: { code, name: "Ben", ...input } });
  expect((await signInWith(guest, signInToken)).status).toBe(200);
  return guest;
}

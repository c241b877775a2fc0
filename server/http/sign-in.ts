import { parse as parseCookies } from "cookie";
import type { Response } from "express";
import { canonicalEmail } from "../accounts/fields";
import { markFor } from "../accounts/sign-in-rate";
import { signIn } from "../accounts/sign-ins";
import { DAY } from "../clocks/limits";
import { TooSoon } from "../refusal";
import type { Services } from "../services";

const MARK_COOKIE = "known-browser";

/** Signs in by password, and adds to next-auth's response what the rate of sign-ins needs. */
export async function signInByPassword(
  services: Services,
  response: Response,
  given: { email?: string; password?: string } | undefined,
  secure: boolean,
): Promise<string | null> {
  const email = canonicalEmail(given?.email ?? "");
  if (!email) return null;
  const mark = parseCookies(response.req.headers.cookie ?? "")[MARK_COOKIE];
  try {
    const id = await signIn(
      services,
      { address: services.gate.addressOf(response.req), mark },
      email,
      given?.password ?? "",
    );
    const options = { httpOnly: true, sameSite: "lax", path: "/api/auth", secure, maxAge: 365 * DAY } as const;
    if (id) response.cookie(MARK_COOKIE, markFor(services, email), options);
    return id;
  } catch (error) {
    if (error instanceof TooSoon) refuseAsTooSoon(response, error);
    throw error;
  }
}

/** next-auth has only 401 for a failed sign-in, which a script would take for a wrong password. */
function refuseAsTooSoon(response: Response, { retryAfter }: TooSoon): void {
  const setStatus = response.set("Retry-After", String(retryAfter)).status.bind(response);
  response.status = (code) => setStatus(code === 401 ? 429 : code);
}

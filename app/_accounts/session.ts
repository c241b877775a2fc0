import { getProviders, signIn, signOut } from "next-auth/react";

type Refused = "wrongPassword" | "deadLink";
export type SignInOutcome =
  "signedIn" | Refused | "disabled" | "tooManyTries" | "noCookies" | "unreachable" | "unexpected";

export function startSession(email: string, password: string): Promise<SignInOutcome> {
  return start("credentials", { email, password }, "wrongPassword");
}

/** Spends a single-use token. */
export function startSessionByLink(token: string): Promise<SignInOutcome> {
  return start("link", { token }, "deadLink");
}

async function start(provider: string, fields: Record<string, string>, refused: Refused): Promise<SignInOutcome> {
  try {
    // Without the server, signIn would leave for an error page and lose what was typed.
    if (!(await getProviders())) return "unreachable";
    // next-auth would keep this page's address in a cookie, and it may hold a token.
    const response = await signIn(provider, { ...fields, redirect: false, callbackUrl: "/" });
    // It reports a missing CSRF cookie as a success.
    if (response?.url?.endsWith("csrf=true")) return "noCookies";
    if (response?.ok && !response.error) return "signedIn";
    if (response?.status === 429 || response?.error === "RATE_LIMITED") return "tooManyTries";
    if (response?.error === "AccountDisabled") return "disabled";
    return response?.error === "CredentialsSignin" ? refused : "unexpected";
  } catch {
    return "unreachable";
  }
}

/** Whether the server ended the sign-in. */
export function endSession(): Promise<boolean> {
  return signOut({ redirect: false }).then(
    () => true,
    () => false,
  );
}

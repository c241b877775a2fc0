import { getProviders, signIn, signOut } from "next-auth/react";

export type SignInOutcome = "signedIn" | "wrongPassword" | "tooManyTries" | "unreachable" | "unexpected";

export async function startSession(email: string, password: string): Promise<SignInOutcome> {
  try {
    // Without the server, signIn would leave for an error page and lose what was typed.
    if (!(await getProviders())) return "unreachable";
    const response = await signIn("credentials", { email, password, redirect: false });
    if (response?.ok && !response.error) return "signedIn";
    if (response?.status === 429 || response?.error === "RATE_LIMITED") return "tooManyTries";
    return response?.error === "CredentialsSignin" ? "wrongPassword" : "unexpected";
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

/** A full page load, so that no socket or cache outlives a change of who is signed in. */
export function reloadAt(path: string): undefined {
  location.replace(path);
}

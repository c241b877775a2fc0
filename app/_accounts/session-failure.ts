import { useTranslations } from "next-intl";
import type { Failure } from "../_ui/form";
import type { SignInOutcome } from "./session";

/** Words a sign-in that did not work, as a form wants it. */
export function useSignInFailure(): (outcome: Exclude<SignInOutcome, "signedIn">) => Failure {
  const t = useTranslations();
  return (outcome) =>
    outcome === "disabled" || outcome === "deadLink" || outcome === "noCookies"
      ? { message: t(`account.failed.${outcome}`) }
      : { message: t(`errors.${outcome}`), field: outcome === "wrongPassword" ? "password" : undefined };
}

import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import { useClient } from "urql";
import { reloadAt } from "../_accounts/leaving";
import { startSessionByLink } from "../_accounts/session";
import { useSignInFailure } from "../_accounts/session-failure";
import { errorCode } from "../_api/errors";
import { mutate } from "../_api/reply";
import { useFailure } from "../_api/use-failure";
import { readStored, store } from "../_notifications/stored";
import type { Failure } from "../_ui/form";
import { JoinAsGuest } from "./documents";

/** A join that may have taken its seat. The browser keeps it until it is signed in, so that it can ask again. */
interface Attempt {
  name: string;
  retryKey: string;
}

interface GuestJoin {
  /** The nickname of an attempt that was cut short. */
  unfinished: string | undefined;
  join: (name: string) => Promise<Failure | undefined>;
}

const readAttempt = (key: string): Attempt | undefined => JSON.parse(readStored(key) || "null") ?? undefined;

/** `crypto.randomUUID` is missing on plain HTTP. */
const newRetryKey = (): string => crypto.getRandomValues(new Uint32Array(8)).join("-");

export function useGuestJoin(code: string): GuestJoin {
  const router = useRouter();
  const client = useClient();
  const [failureOf, signInFailureOf] = [useFailure(), useSignInFailure()];
  const key = `joining:${code}`;
  const [unfinished, setUnfinished] = useState<string>();
  useEffect(() => setUnfinished(readAttempt(key)?.name), [key]);

  async function send(attempt: Attempt): Promise<Failure | undefined> {
    store(key, JSON.stringify(attempt));
    const { data, error } = await mutate(client, JoinAsGuest, { input: { code, ...attempt } });
    if (errorCode(error)) {
      store(key, "");
      // The table may have changed since this page was drawn, and the page knows how to say so.
      router.refresh();
    }
    if (!data) return failureOf({ error });
    const outcome = await startSessionByLink(data.joinAsGuest.signInToken);
    if (outcome !== "signedIn") return signInFailureOf(outcome);
    store(key, "");
    return reloadAt(`/games/${data.joinAsGuest.gameId}`);
  }

  async function join(name: string): Promise<Failure | undefined> {
    const failure = await send(readAttempt(key) ?? { name: unfinished ?? name, retryKey: newRetryKey() });
    if (failure) setUnfinished(readAttempt(key)?.name);
    return failure;
  }

  return { unfinished, join };
}

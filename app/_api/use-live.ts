import { useEffect } from "react";
import { type AnyVariables, type UseSubscriptionArgs, type UseSubscriptionState, useSubscription } from "urql";
import { errorCode, isUnavailable } from "./errors";
import { useResync } from "./use-resync";

const RETRY_MS = 3_000;
/** A fault of the server seldom mends itself, and each try is a line in its log. */
const RETRY_FAULT_MS = 30_000;

/**
 * Follows a subscription that sends its current value first, and starts it again after a gap or a fault.
 * `join` sees every push, where a render may skip some.
 */
export function useLive<Data, Variables extends AnyVariables>(
  args: UseSubscriptionArgs<Variables, Data>,
  join?: (held: Data | undefined, pushed: Data) => Data,
): UseSubscriptionState<Data, Variables> {
  const [state, restart] = useSubscription<Data, Data, Variables>(args, join);
  const { error } = state;
  useResync(() => {
    if (!args.pause) restart();
  });
  useEffect(() => {
    const code = errorCode(error);
    if (!error || (code && code !== "RATE_LIMITED")) return;
    const isPassing = error.networkError || isUnavailable(error);
    const timer = setTimeout(() => restart(), isPassing ? RETRY_MS : RETRY_FAULT_MS);
    return () => clearTimeout(timer);
  }, [error, restart]);
  return state;
}

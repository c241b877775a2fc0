import { useEffect } from "react";
import { type AnyVariables, type UseSubscriptionArgs, type UseSubscriptionState, useSubscription } from "urql";
import { errorCode, isUnavailable } from "./errors";
import { useResync } from "./use-resync";

const RETRY_MS = 3_000;
/** A fault of the server seldom mends itself, and each try is a line in its log. */
const RETRY_FAULT_MS = 30_000;

/** Follows a subscription that sends its current value first, and starts it again after a gap or a fault. */
export function useLive<Data, Variables extends AnyVariables>(
  args: UseSubscriptionArgs<Variables, Data>,
): UseSubscriptionState<Data, Variables> {
  const [state, restart] = useSubscription<Data, Data, Variables>(args);
  const { error } = state;
  useResync(() => {
    if (!args.pause) restart();
  });
  useEffect(() => {
    if (!error || errorCode(error)) return;
    const isPassing = error.networkError || isUnavailable(error);
    const timer = setTimeout(() => restart(), isPassing ? RETRY_MS : RETRY_FAULT_MS);
    return () => clearTimeout(timer);
  }, [error, restart]);
  return state;
}

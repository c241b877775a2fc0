import { useRouter } from "next/navigation";
import type { CombinedError } from "urql";
import { useFailure } from "../_api/use-failure";
import type { Failure } from "../_ui/form";

/** Reads a mutation's result for a form. The server renders the account, so after a change it is asked again. */
export function useChange(): (result: { error?: CombinedError }, onDone?: () => void) => Failure | undefined {
  const router = useRouter();
  const failureOf = useFailure();
  return (result, onDone) => {
    const failure = failureOf(result);
    if (failure) return failure;
    onDone?.();
    router.refresh();
    return undefined;
  };
}

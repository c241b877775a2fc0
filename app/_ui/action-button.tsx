import { type ComponentProps, type ReactNode, useState } from "react";
import type { CombinedError } from "urql";
import { useErrorMessage } from "../_api/errors";
import { Alert } from "./alert";
import { Button } from "./button";

interface ActionButtonProps extends ComponentProps<typeof Button> {
  action: () => PromiseLike<{ error?: CombinedError }>;
  onDone?: () => void;
}

/** Sends one mutation, and can be pressed again. A failure takes a line of its own in the wrapping row or the grid. */
export function ActionButton({ action, onDone, ...button }: ActionButtonProps): ReactNode {
  const messageOf = useErrorMessage();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function press(): Promise<void> {
    setBusy(true);
    setFailure(undefined);
    const { error } = await action();
    setBusy(false);
    if (error) setFailure(messageOf(error));
    else onDone?.();
  }

  return (
    <>
      <Button busy={busy} onClick={press} {...button} />
      {failure && (
        <div className="order-last col-span-full basis-full">
          <Alert>{failure}</Alert>
        </div>
      )}
    </>
  );
}

"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { useHydrated } from "./use-hydrated";

interface DialogButtonProps extends Omit<ComponentProps<typeof Button>, "children"> {
  label: string;
  title: string;
  description?: string;
  children: (close: () => void) => ReactNode;
}

/** A button that opens a dialog. */
export function DialogButton({ label, title, description, children, ...button }: DialogButtonProps): ReactNode {
  const hydrated = useHydrated();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" disabled={!hydrated} onClick={() => setOpen(true)} {...button}>
        {label}
      </Button>
      <Dialog open={open} onOpenChange={setOpen} title={title} description={description}>
        {children(() => setOpen(false))}
      </Dialog>
    </>
  );
}

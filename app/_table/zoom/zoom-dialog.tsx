import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Dialog } from "../../_ui/dialog";

interface ZoomDialogProps {
  title: ReactNode;
  onClose: () => void;
  className?: string;
  children: ReactNode;
}

/** It scrolls under the close button, and takes the focus itself: its first control may be far below the card. */
function Content({ children }: { children: ReactNode }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus({ preventScroll: true }), []);
  return (
    <div
      ref={box}
      tabIndex={-1}
      className="-mx-5 -mt-3 -mb-5 grid max-h-[calc(90dvh-3.5rem)] grid-cols-1 gap-4 overflow-y-auto overscroll-contain px-5 pt-3 pb-5 outline-none relative auto-rows-max"
    >
      {children}
    </div>
  );
}

export function ZoomDialog({ title, onClose, className, children }: ZoomDialogProps): ReactElement {
  return (
    <Dialog open title={title} onOpenChange={onClose} className={className}>
      <Content>{children}</Content>
    </Dialog>
  );
}

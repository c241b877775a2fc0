import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Dialog } from "../../_ui/dialog";

interface ZoomDialogProps {
  title: ReactNode;
  onClose: () => void;
  className?: string;
  children: ReactNode;
}

/** It takes the focus itself. Its first control may be a link far below the card. */
function Content({ children }: { children: ReactNode }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus({ preventScroll: true }), []);
  return (
    <div ref={box} tabIndex={-1} className="table-theme grid grid-cols-1 gap-4 outline-none">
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

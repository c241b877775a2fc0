import { type PointerEvent, useEffect, useRef, useState } from "react";

const REST_MS = 450;
/** Long enough to cross the gap to what is shown. */
const GRACE_MS = 180;

export interface Hover {
  /** What the mouse has come to rest on. */
  anchor: HTMLElement | null;
  /** Hides it until the mouse comes again. */
  dismiss: () => void;
  /** For the thing that is hovered over. */
  trigger: Record<"onPointerEnter" | "onPointerMove" | "onPointerLeave", (event: PointerEvent<HTMLElement>) => void>;
  /** For what is shown, which the mouse may move on to. */
  shown: Record<"onPointerEnter" | "onPointerLeave", () => void>;
}

/** Only a mouse that moves counts, so nothing pops up when the table changes under one that lies still. */
export function useHover(find = (event: PointerEvent<HTMLElement>): HTMLElement | null => event.currentTarget): Hover {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const timer = useRef(0);
  const dismissed = useRef(false);
  const stay = (): void => clearTimeout(timer.current);
  useEffect(() => () => clearTimeout(timer.current), []);
  function soon(next: HTMLElement | null): void {
    stay();
    timer.current = window.setTimeout(() => setAnchor(next), next ? REST_MS : GRACE_MS);
  }
  const onPointerLeave = (): void => soon(null);
  return {
    anchor,
    dismiss() {
      dismissed.current = true;
      stay();
      setAnchor(null);
    },
    trigger: {
      onPointerEnter() {
        dismissed.current = false;
      },
      onPointerMove(event) {
        if (event.pointerType === "mouse" && event.buttons === 0 && !dismissed.current) soon(find(event));
      },
      onPointerLeave,
    },
    shown: { onPointerEnter: stay, onPointerLeave },
  };
}

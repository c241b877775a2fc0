import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { placeBeside } from "./place";

interface FloatingProps extends ComponentProps<"div"> {
  anchor: HTMLElement;
  /** Called on Escape, a press anywhere else, and when the anchor scrolls away. */
  onDismiss: () => void;
}

/** A box beside `anchor`, clear of the prompt's buttons. */
export function Floating({ anchor, onDismiss, className, ...props }: FloatingProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const dismiss = useEffectEvent(onDismiss);
  // Everything outside a modal dialog is inert.
  const host = anchor.closest("dialog") ?? document.body;

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const buttons = [...host.querySelectorAll(".answers button")].map((button) => button.getBoundingClientRect());
    const screen = { width: document.documentElement.clientWidth, height: innerHeight };
    const { x, y } = placeBeside(anchor.getBoundingClientRect(), element.getBoundingClientRect(), screen, buttons);
    element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  });

  useEffect(() => {
    const shown = new AbortController();
    const options = { capture: true, signal: shown.signal };
    const { y } = anchor.getBoundingClientRect();
    function onKey(event: KeyboardEvent): void {
      if (event.key !== "Escape") return;
      // This Escape is spent: a dialog or a pick beneath waits for the next.
      event.preventDefault();
      event.stopPropagation();
      dismiss();
    }
    function onPress({ target }: Event): void {
      if (target instanceof Node && target !== anchor && !box.current?.contains(target)) dismiss();
    }
    addEventListener("keydown", onKey, options);
    addEventListener("pointerdown", onPress, options);
    addEventListener("scroll", () => anchor.getBoundingClientRect().y !== y && dismiss(), options);
    return () => shown.abort();
  }, [anchor]);

  return createPortal(<div ref={box} className={`floating ${className}`} {...props} />, host);
}

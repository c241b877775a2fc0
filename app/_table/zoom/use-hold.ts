import { type ComponentProps, useEffect, useRef } from "react";

const HOLD_MS = 450;
/** A finger that has moved this far is scrolling. */
const SLACK_PX = 10;

/** A button's handlers for a tap, and for a long press or a right click, which is then no tap. */
export function useHold(onTap: () => void, onHold: () => void): ComponentProps<"button"> {
  const press = useRef({ timer: 0, x: 0, y: 0, held: false });
  const release = (): void => clearTimeout(press.current.timer);
  useEffect(() => () => clearTimeout(press.current.timer), []);
  function hold(button: HTMLElement): void {
    release();
    press.current.held = true;
    // So that the focus comes back here.
    button.focus({ preventScroll: true });
    onHold();
  }
  return {
    onPointerDown({ currentTarget, clientX: x, clientY: y, pointerType }) {
      release();
      const timer = pointerType === "mouse" ? 0 : window.setTimeout(() => hold(currentTarget), HOLD_MS);
      press.current = { timer, x, y, held: false };
    },
    onPointerMove({ clientX, clientY }) {
      if (Math.hypot(clientX - press.current.x, clientY - press.current.y) > SLACK_PX) release();
    },
    onPointerUp: release,
    onPointerCancel: release,
    onContextMenu(event) {
      event.preventDefault();
      hold(event.currentTarget);
    },
    onTouchEnd(event) {
      // Or lifting the finger would click on whatever has opened under it.
      if (press.current.held && event.cancelable) event.preventDefault();
    },
    onClick({ detail }) {
      // A click by keyboard has no detail, and follows no press.
      if (detail === 0 || !press.current.held) onTap();
    },
  };
}

import { useEffect, useEffectEvent } from "react";
import { roundAfter, roundBefore } from "./rounds";
import { SPEEDS, type Transport } from "./use-transport";

/** These have their own use for the keys. */
const KEEPS_KEYS = "textarea, input:not([type=range]), dialog, [role=dialog]";
const KEEPS_SPACE = "a, button, summary, [role=button]";
/** A list keeps the focus after a choice, and there these would choose again, showing another seat's cards unasked. */
const TAKEN_FROM_LISTS = ["ArrowLeft", "ArrowRight"];

function actionsOf({ at, length, rounds, speed, goTo, toggle, setSpeed }: Transport): Record<string, () => void> {
  const shiftSpeed = (by: number): void => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  return {
    ArrowLeft: () => goTo(at - 1),
    ArrowRight: () => goTo(at + 1),
    "Shift+ArrowLeft": () => goTo(roundBefore(rounds, at)),
    "Shift+ArrowRight": () => goTo(roundAfter(rounds, at, length)),
    "Shift+ArrowDown": () => shiftSpeed(-1),
    "Shift+ArrowUp": () => shiftSpeed(1),
    Home: () => goTo(1),
    End: () => goTo(length),
    " ": toggle,
  };
}

export function useKeys(transport: Transport): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const { target, key, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
    if (defaultPrevented || altKey || ctrlKey || metaKey || !(target instanceof Element)) return;
    if (target.closest(KEEPS_KEYS) || (key === " " && target.closest(KEEPS_SPACE))) return;
    if (target.closest("select") && !TAKEN_FROM_LISTS.includes(key)) return;
    const action = actionsOf(transport)[shiftKey ? `Shift+${key}` : key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const mounted = new AbortController();
    addEventListener("keydown", (event) => onKey(event), { signal: mounted.signal });
    return () => mounted.abort();
  }, []);
}

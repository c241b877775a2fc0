"use client";

import { useEffect } from "react";

/** Safari ends the composition first, and then sends the key that ended it with this code. */
const IME_KEY_CODE = 229;

function guard(event: KeyboardEvent): void {
  if (!event.isComposing && event.keyCode !== IME_KEY_CODE) return;
  event.stopImmediatePropagation();
  if (event.key === "Enter" || event.key === "Escape") event.preventDefault();
}

/** Keys that pick or drop an input method's candidates reach no handler, send no form and close no dialog. */
export function ImeGuard(): null {
  useEffect(() => {
    addEventListener("keydown", guard, true);
    return () => removeEventListener("keydown", guard, true);
  }, []);
  return null;
}

import { useEffect } from "react";

/** A phone's keyboard covers the page without resizing it. This tells chat.css how much is left, and where. */
export function useKeyboardRoom(): void {
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const { style } = document.documentElement;
    const mounted = new AbortController();
    const measure = (): void => {
      // Pinching shrinks the viewport too, and must be left to magnify the sheet.
      if (viewport.scale > 1.01) return;
      style.setProperty("--room-height", `${viewport.height}px`);
      style.setProperty("--room-below", `${Math.max(innerHeight - viewport.height - viewport.offsetTop, 0)}px`);
    };
    for (const event of ["resize", "scroll"]) viewport.addEventListener(event, measure, { signal: mounted.signal });
    measure();
    return () => {
      mounted.abort();
      for (const name of ["--room-height", "--room-below"]) style.removeProperty(name);
    };
  }, []);
}

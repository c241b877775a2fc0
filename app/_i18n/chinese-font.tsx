"use client";

import { useEffect } from "react";

/** The list of this font's slices is four times our own styles, so it must not hold up the first paint. */
export function ChineseFont(): null {
  useEffect(() => {
    // Without it the system's own font is used, so a failure needs no handling.
    import("@fontsource-variable/noto-sans-tc/index.css").catch(() => undefined);
  }, []);
  return null;
}

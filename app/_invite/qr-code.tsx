import type { ReactNode } from "react";
import { encode } from "uqr";

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

/** Black on white in either theme, since many cameras cannot read a code in reverse. Load it on demand. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto aspect-square w-full max-w-64 rounded-xl forced-color-adjust-none [color-scheme:only_light]"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} fill="#000" />
    </svg>
  );
}

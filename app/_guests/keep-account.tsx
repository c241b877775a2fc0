import type { ReactNode } from "react";

export function KeepAccount(): ReactNode {
  return null;
}

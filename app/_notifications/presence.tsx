"use client";

import type { ReactNode } from "react";

export function Presence(_props: { gameId: string }): ReactNode {
  return null;
}

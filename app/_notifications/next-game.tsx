"use client";

import type { ReactNode } from "react";

export function NextGame(_props: { gameId: string }): ReactNode {
  return null;
}

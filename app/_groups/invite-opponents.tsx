"use client";

import type { ReactNode } from "react";

export function InviteOpponents(_props: { gameId: string }): ReactNode {
  return null;
}

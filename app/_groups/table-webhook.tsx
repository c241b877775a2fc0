"use client";

import type { ReactNode } from "react";

export function TableWebhook(_props: { gameId: string }): ReactNode {
  return null;
}

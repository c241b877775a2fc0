"use client";

import type { ReactNode } from "react";

export function OwnDeadline(): ReactNode {
  return null;
}

"use client";

import type { ReactNode } from "react";

export function SleepSettings(): ReactNode {
  return null;
}

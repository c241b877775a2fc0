"use client";

import type { ReactNode } from "react";

export function HabitSettings(): ReactNode {
  return null;
}

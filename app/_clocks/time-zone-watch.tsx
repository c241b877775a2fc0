"use client";

import type { ReactNode } from "react";

export function TimeZoneWatch(): ReactNode {
  return null;
}

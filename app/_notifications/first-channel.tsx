"use client";

import type { ReactNode } from "react";

export function FirstChannel(_props: { place: "lobby" | "table" }): ReactNode {
  return null;
}

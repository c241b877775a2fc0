import type { ReactNode } from "react";

export function GuestReminder(): ReactNode {
  return null;
}

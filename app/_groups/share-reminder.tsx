"use client";

import type { ReactNode } from "react";
import type { Game } from "../_table/types";

export function ShareReminder(_props: { game: Game }): ReactNode {
  return null;
}

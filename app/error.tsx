"use client";

import type { ReactNode } from "react";
import { Failed } from "./_shell/failed";

export default function ErrorPage(): ReactNode {
  return (
    <main className="grid min-h-dvh place-items-center p-4">
      <Failed />
    </main>
  );
}

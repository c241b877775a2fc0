import type { Metadata } from "next";
import type { ReactNode } from "react";

/** The address is the key to the game, so it goes to no search engine and no other site. */
export const metadata: Metadata = { robots: { index: false, follow: false }, referrer: "no-referrer" };

export default function WatchLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}

import type { ReactNode } from "react";
import { Skeleton } from "../../_ui/skeleton";

export default function Loading(): ReactNode {
  return (
    <main className="px-4 pt-20">
      <Skeleton />
    </main>
  );
}

import type { ReactNode } from "react";
import { TableSkeleton } from "../../_table/board/table-skeleton";

export default function Loading(): ReactNode {
  return <TableSkeleton />;
}

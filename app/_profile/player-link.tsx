import Link from "next/link";
import type { ReactNode } from "react";

/** A name that leads to its profile. A deleted player has none. */
export function PlayerLink({ id, name }: { id: string | null; name: string }): ReactNode {
  if (!id) return <span className="min-w-0 truncate py-2.5 text-muted">{name}</span>;
  return (
    <Link href={`/players/${id}`} prefetch={false} className="link min-w-11 truncate py-2.5 font-semibold">
      {name}
    </Link>
  );
}

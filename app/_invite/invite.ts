import { cache } from "react";
import type { ResultOf } from "../_api/graphql";
import { find } from "../_api/server";
import { InviteQuery } from "./documents";

export type Invite = NonNullable<ResultOf<typeof InviteQuery>["invite"]>;
export type InviteState = "open" | "full" | "started" | "finished" | "cancelled";

export const getInvite = cache(
  async (code: string): Promise<Invite | null> => (await find(InviteQuery, { code }))?.invite ?? null,
);

export function inviteState({ status, seatsFree }: Invite): InviteState {
  if (status === "OPEN") return seatsFree > 0 ? "open" : "full";
  return ({ PLAYING: "started", FINISHED: "finished", CANCELLED: "cancelled" } as const)[status];
}

/** The code in an invite page's path. */
export function inviteCodeIn(path: string): string | undefined {
  return path.match(/^\/join\/([\w-]+)$/)?.[1];
}

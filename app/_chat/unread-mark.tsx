import type { ReactNode } from "react";

export function UnreadChatMark(_props: { gameId: string }): ReactNode {
  return null;
}

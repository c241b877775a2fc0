"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { isChangingAccount } from "../_accounts/leaving";
import { errorCode } from "../_api/errors";
import { useLive } from "../_api/use-live";
import { UnreadChats, UnreadChatsChanged } from "../_chat/use-unread";
import { Arrivals } from "./arrivals";
import { useServiceWorker } from "./service-worker";
import { TabCount } from "./tab-count";
import { Notifications, NotificationsChanged } from "./use-notifications";

export function NotificationsProvider({ signedIn, children }: { signedIn: boolean; children: ReactNode }): ReactNode {
  const router = useRouter();
  const { data, error } = useLive({ query: NotificationsChanged, pause: !signedIn });
  // This runs on every page, so it is what notices a sign-out in another tab.
  const signedOut = errorCode(error) === "UNAUTHENTICATED";
  const notifications = signedIn && !signedOut ? data?.notificationsChanged : undefined;
  const unreadChats = useLive({ query: UnreadChatsChanged, pause: !signedIn }).data?.unreadChatsChanged;
  useServiceWorker(notifications);
  useEffect(() => {
    if (signedOut && !isChangingAccount()) router.refresh();
  }, [signedOut, router]);
  return (
    <Notifications value={notifications}>
      <UnreadChats value={signedIn ? unreadChats : undefined}>{children}</UnreadChats>
      <TabCount count={signedIn ? notifications?.length : 0} />
      {notifications && <Arrivals notifications={notifications} />}
    </Notifications>
  );
}

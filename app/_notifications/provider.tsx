"use client";

import { useRouter } from "next/navigation";
import { createContext, type ReactNode, use, useEffect } from "react";
import { errorCode } from "../_api/errors";
import { graphql, type ResultOf } from "../_api/graphql";
import { useLive } from "../_api/use-live";

const NotificationsChanged = graphql(`
  subscription NotificationsChanged {
    notificationsChanged { id text createdAt game { id seats { index name isYou isBot } } }
  }
`);

export type Notification = ResultOf<typeof NotificationsChanged>["notificationsChanged"][number];

const Notifications = createContext<Notification[] | undefined>(undefined);

/** The viewer's unread notifications, or undefined until they are known. */
export function useNotifications(): Notification[] | undefined {
  return use(Notifications);
}

export function NotificationsProvider({ signedIn, children }: { signedIn: boolean; children: ReactNode }): ReactNode {
  const router = useRouter();
  const { data, error } = useLive({ query: NotificationsChanged, pause: !signedIn });
  // This runs on every page, so it is what notices a sign-out in another tab.
  const signedOut = errorCode(error) === "UNAUTHENTICATED";
  useEffect(() => {
    if (signedOut) router.refresh();
  }, [signedOut, router]);
  return <Notifications value={signedIn ? data?.notificationsChanged : undefined}>{children}</Notifications>;
}

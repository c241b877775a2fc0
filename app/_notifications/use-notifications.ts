import { createContext, use } from "react";
import { useClient } from "urql";
import { graphql, type ResultOf } from "../_api/graphql";

export const NotificationsChanged = graphql(`
  subscription NotificationsChanged {
    notificationsChanged {
      id kind title text path isWait createdAt
      game { id dueAt seats { index name isYou isBot } }
    }
  }
`);

const ReadNotifications = graphql("mutation ReadNotifications($ids: [ID!]!) { readNotifications(ids: $ids) }");

export type Notification = ResultOf<typeof NotificationsChanged>["notificationsChanged"][number];

export const Notifications = createContext<Notification[] | undefined>(undefined);

/** The viewer's unread notifications, newest first, or undefined until they are known. */
export function useNotifications(): Notification[] | undefined {
  return use(Notifications);
}

export function isInvitation({ kind }: Notification): boolean {
  return kind === "INVITED" || kind === "REMATCH_OFFERED";
}

/** A wait stays until it is answered. An invitation stays until it is turned down, being the way to its game. */
export function isNews(notification: Notification): boolean {
  return !notification.isWait && !isInvitation(notification);
}

/** If the request fails they stay in the list, which is all that there is to say. */
export function useMarkRead(): (read: Notification[]) => void {
  const client = useClient();
  return (read) => void client.mutation(ReadNotifications, { ids: read.map(({ id }) => id) }).toPromise();
}

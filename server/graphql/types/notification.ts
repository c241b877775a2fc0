import type { NotificationKind } from "../../../db/schema";
import {
  followArrivals,
  followInbox,
  markRead,
  type NotificationView,
  unreadNotifications,
} from "../../notifications/inbox";
import { builder, enumOf } from "../builder";
import { viewerId } from "../context";
import { GameType } from "./game";

const KindType = enumOf<NotificationKind>("NotificationKind", "What a notification is about.", {
  YOUR_TURN: "A game waits on the viewer. There is one for each wait, however many prompts that takes.",
});

const NotificationType = builder.objectRef<NotificationView>("Notification").implement({
  description: "A message for the viewer.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Never changes." }),
    kind: t.expose("kind", { type: KindType, description: "What it is about." }),
    text: t.exposeString("text", { description: "In the viewer's language." }),
    game: t.expose("game", { type: GameType, nullable: true, description: "The game that it concerns, as it is now." }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was made." }),
  }),
});

builder.queryField("notifications", (t) =>
  t.field({
    description: "What the viewer has not read, newest first. One for a wait is there for as long as the wait lasts.",
    type: [NotificationType],
    resolve: (_root, _args, context) => unreadNotifications(context, viewerId(context)),
  }),
);

builder.mutationField("readNotifications", (t) =>
  t.boolean({
    description: "Marks notifications as read. One for a wait stays until the wait ends.",
    args: { ids: t.arg.idList() },
    async resolve(_root, { ids }, context) {
      await markRead(context.services, viewerId(context), ids);
      return true;
    },
  }),
);

builder.subscriptionFields((t) => ({
  notified: t.field({
    description: "Each notification that arrives after subscribing.",
    type: NotificationType,
    subscribe: (_root, _args, context) => followArrivals(context, viewerId(context)),
    resolve: (notification) => notification,
  }),
  notificationsChanged: t.field({
    description: "The viewer's unread notifications, at once and whenever one comes or goes.",
    type: [NotificationType],
    subscribe: (_root, _args, context) => followInbox(context, viewerId(context)),
    resolve: (unread) => unread,
  }),
}));

import type { NotificationKind } from "../../../db/schema";
import {
  followArrivals,
  followInbox,
  markRead,
  type NotificationView,
  unreadNotifications,
} from "../../notifications/inbox";
import { setPresence } from "../../notifications/presence";
import { keepLocale } from "../../notifications/recipient";
import { builder, enumOf } from "../builder";
import { viewerId } from "../context";
import { GameType } from "./game";

export const NotificationKindType = enumOf<NotificationKind>("NotificationKind", "What a notification is about.", {
  YOUR_TURN: "A game waits on the viewer. There is one for each wait, however many prompts that takes.",
  TRADE_OFFERED: "A wait for the viewer's answer to an offer.",
  TIME_LOW: "A wait whose time is running low. It takes the place of that wait's earlier notification.",
  NUDGED: "A wait of which another player has reminded the viewer. It too takes the earlier one's place.",
  MOMENT_MISSED: "The viewer's time for a response ran out.",
  BOT_TOOK_OVER: "A bot plays the viewer's seat. It goes when they take the seat back.",
  TABLE_FULL: "Every seat of an open game is taken. It goes when the game starts, or a seat is freed.",
  GAME_STARTED: "A game has started. If it also waits on the viewer, there is only the wait's notification.",
  PAUSE_PROPOSED: "The viewer's vote on a pause is wanted. It goes when they vote, or the matter is settled.",
  CANCEL_PROPOSED: "The same, for cancelling the game.",
  GAME_RESUMED: "A pause has ended.",
  GAME_OVER: "A game has finished, or was cancelled.",
  INVITED: "A past opponent invites the viewer to a game. It goes once they join, or no longer can.",
  REMATCH_OFFERED: "A rematch holds a seat for the viewer. Its `game` is the one that is over. It goes with the hold.",
  REMATCH_ANSWERED: "For a rematch's host: somebody has declined, or all have answered and a seat is still empty.",
});

const NotificationType = builder.objectRef<NotificationView>("Notification").implement({
  description: "A message for the viewer.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Never changes." }),
    kind: t.expose("kind", { type: NotificationKindType, description: "What it is about." }),
    title: t.exposeString("title", { description: "A few words, in the viewer's language." }),
    text: t.exposeString("text", { description: "A sentence that stands alone, in the viewer's language." }),
    path: t.exposeString("path", { description: "The page that it leads to, such as /games/ID or /join/CODE." }),
    isWait: t.exposeBoolean("isWait", {
      description: "Whether a game waits on the viewer. Reading does not clear it.",
    }),
    game: t.expose("game", {
      type: GameType,
      nullable: true,
      description: "The game that it concerns, as it is now. Null for an invitation.",
    }),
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
    args: { ids: t.arg.idList({ description: "Those that are gone already are passed over." }) },
    async resolve(_root, { ids }, context) {
      await markRead(context.services, viewerId(context), ids);
      return true;
    },
  }),
);

builder.mutationField("setPresence", (t) =>
  t.boolean({
    description:
      "Says that the viewer is at a table, which puts their mail and push about it off for a while. A page repeats it every 30 seconds while it is visible and in use. No other player learns of it.",
    args: {
      gameId: t.arg.id({ description: "One of the viewer's games." }),
      isHere: t.arg.boolean({ description: "False when they leave, so that what was put off goes out." }),
    },
    async resolve(_root, { gameId, isHere }, context) {
      await setPresence(context.services, viewerId(context), gameId, isHere);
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
    description:
      "The viewer's unread notifications, at once and whenever one comes or goes. Subscribing also makes the socket's language that of their mail and push.",
    type: [NotificationType],
    async subscribe(_root, _args, context) {
      await keepLocale(context.services.db, viewerId(context), context.locale);
      return followInbox(context, viewerId(context));
    },
    resolve: (unread) => unread,
  }),
}));

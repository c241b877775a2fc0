import { CHAT_PAGE, KEY_MAX, MESSAGE_MAX, MESSAGES_FROM_PLAYER } from "../../chat/limits";
import type { MessageView } from "../../chat/messages";
import { sendMessage } from "../../chat/send";
import { followUnread, markChatRead, type UnreadChat, unreadChats } from "../../chat/unread";
import { type ChatView, followChat, viewChat } from "../../chat/view";
import { builder } from "../builder";
import { viewerId } from "../context";
import { connectionOf } from "./page";

const GAME = { description: "One of the viewer's games, whatever its status." };

const MessageType = builder.objectRef<MessageView>("ChatMessage").implement({
  description: "Something that a player wrote to the table.",
  fields: (t) => ({
    number: t.exposeInt("number", { description: "From 1 in each game. An erased message leaves a gap." }),
    text: t.exposeString("text", { description: "Plain text, which may have line breaks. Never show it as markup." }),
    authorName: t.exposeString("authorName", { description: "Their name today. It need not be unique." }),
    seat: t.exposeInt("seat", { nullable: true, description: "The author's seat. Null if they have left the lobby." }),
    isYours: t.exposeBoolean("isYours", { description: "Whether the viewer wrote it." }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was sent." }),
  }),
});

const MessageConnection = connectionOf("ChatMessageConnection", "A page of messages, oldest first.", MessageType);

const ChatType = builder.objectRef<ChatView>("Chat").implement({
  description: "A table's chat, for its players alone. It is no part of `Game`, and never raises a `version`.",
  fields: (t) => ({
    gameId: t.exposeID("gameId", { description: "The game that it belongs to." }),
    unreadCount: t.exposeInt("unreadCount", { description: "The others' messages since `markChatRead`." }),
    messages: t.field({
      description: `The latest ${CHAT_PAGE.usual} unless told otherwise, and ${CHAT_PAGE.most} at most.`,
      type: MessageConnection,
      args: {
        last: t.arg.int({ required: false, description: "How many, counted back from the end." }),
        before: t.arg.string({ required: false, description: "A page's `startCursor`." }),
        first: t.arg.int({ required: false, description: "How many, counted from the start." }),
        after: t.arg.string({ required: false, description: "A page's `endCursor`." }),
      },
      resolve: (chat, page) => chat.messages(page),
    }),
  }),
});

const UnreadType = builder.objectRef<UnreadChat>("UnreadChat").implement({
  description: "A game whose chat has messages that the viewer has not read.",
  fields: (t) => ({
    gameId: t.exposeID("gameId", GAME),
    count: t.exposeInt("count", { description: "At least 1." }),
  }),
});

builder.queryFields((t) => ({
  chat: t.field({
    description: "The chat of one of the viewer's games. Any other id is NOT_FOUND.",
    type: ChatType,
    args: { gameId: t.arg.id(GAME) },
    resolve: (_root, { gameId }, context) => viewChat(context.services, viewerId(context), gameId),
  }),
  unreadChats: t.field({
    description: "The viewer's games that have unread messages, the one with the latest first.",
    type: [UnreadType],
    resolve: (_root, _args, context) => unreadChats(context.services.db, viewerId(context)),
  }),
}));

builder.mutationFields((t) => ({
  sendChatMessage: t.field({
    description: `Writes to a table's players. One account can send ${MESSAGES_FROM_PLAYER.most} messages a minute.`,
    type: MessageType,
    args: {
      gameId: t.arg.id(GAME),
      text: t.arg.string({ description: `1 to ${MESSAGE_MAX} characters, once the space around them is dropped.` }),
      key: t.arg.string({
        required: false,
        description: `Up to ${KEY_MAX} of A-Z, a-z, 0-9, - and _. Sending it again returns the first message, and adds none.`,
      }),
    },
    resolve: (_root, { gameId, text, key }, context) =>
      sendMessage(context.services, viewerId(context), { gameId, text, key: key ?? null }),
  }),
  markChatRead: t.field({
    description: "Marks messages as read, on all the viewer's devices. No other player learns of it.",
    type: ChatType,
    args: { gameId: t.arg.id(GAME), upTo: t.arg.int({ description: "The `number` of the last one read." }) },
    async resolve(_root, { gameId, upTo }, context) {
      await markChatRead(context.services, viewerId(context), gameId, upTo);
      return viewChat(context.services, viewerId(context), gameId);
    },
  }),
}));

builder.subscriptionFields((t) => ({
  chatChanged: t.field({
    description:
      "A chat, at once and whenever a message comes, is read or is erased. Ends with NOT_FOUND if the viewer loses their seat.",
    type: ChatType,
    args: { gameId: t.arg.id(GAME) },
    subscribe: (_root, { gameId }, context) => followChat(context.services, viewerId(context), gameId),
    resolve: (chat) => chat,
  }),
  unreadChatsChanged: t.field({
    description: "What `unreadChats` gives, at once and whenever it changes.",
    type: [UnreadType],
    subscribe: (_root, _args, context) => followUnread(context.services, viewerId(context)),
    resolve: (unread) => unread,
  }),
}));

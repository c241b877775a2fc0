import { type FragmentOf, graphql } from "../_api/graphql";

const MessageFields = graphql(
  "fragment ChatMessageFields on ChatMessage { number text authorName seat isYours createdAt }",
);

const PageFields = graphql(
  `fragment ChatPageFields on ChatMessageConnection {
    nodes { ...ChatMessageFields }
    pageInfo { hasPreviousPage startCursor }
  }`,
  [MessageFields],
);

export type Message = FragmentOf<typeof MessageFields>;
export type Messages = FragmentOf<typeof PageFields>;

export const ChatChanged = graphql(
  `subscription ChatChanged($gameId: ID!) {
    chatChanged(gameId: $gameId) { unreadCount messages(last: 30) { ...ChatPageFields } }
  }`,
  [PageFields],
);

export const EarlierChat = graphql(
  `query EarlierChat($gameId: ID!, $before: String) {
    chat(gameId: $gameId) { messages(last: 50, before: $before) { ...ChatPageFields } }
  }`,
  [PageFields],
);

export const SendChatMessage = graphql(
  `mutation SendChatMessage($gameId: ID!, $text: String!, $key: String!) {
    sendChatMessage(gameId: $gameId, text: $text, key: $key) { ...ChatMessageFields }
  }`,
  [MessageFields],
);

export const MarkChatRead = graphql(
  "mutation MarkChatRead($gameId: ID!, $upTo: Int!) { markChatRead(gameId: $gameId, upTo: $upTo) { gameId } }",
);

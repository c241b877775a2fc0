import { type FragmentOf, graphql } from "../_api/graphql";

const WebhookFields = graphql(`
  fragment WebhookFields on TableWebhook { id app host language status problem canChange myMention }
`);

export type Webhook = FragmentOf<typeof WebhookFields>;

export const WebhookQuery = graphql(
  "query TableWebhook($gameId: ID!) { webhook: tableWebhook(gameId: $gameId) { ...WebhookFields } }",
  [WebhookFields],
);

export const SetWebhook = graphql(
  `mutation SetWebhook($gameId: ID!, $url: String, $language: WebhookLanguage) {
    webhook: setTableWebhook(gameId: $gameId, url: $url, language: $language) { ...WebhookFields }
  }`,
  [WebhookFields],
);

export const TestWebhook = graphql(
  "mutation TestWebhook($gameId: ID!) { webhook: testTableWebhook(gameId: $gameId) { ...WebhookFields } }",
  [WebhookFields],
);

export const SetMention = graphql(
  `mutation SetMention($gameId: ID!, $memberId: String) {
    webhook: setWebhookMention(gameId: $gameId, memberId: $memberId) { ...WebhookFields }
  }`,
  [WebhookFields],
);

export const RemoveWebhook = graphql("mutation RemoveWebhook($gameId: ID!) { removeTableWebhook(gameId: $gameId) }");

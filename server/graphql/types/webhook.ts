import type { WebhookProblem } from "../../../db/schema";
import type { Locale } from "../../../rules";
import type { ChatApp } from "../../webhooks/chat-apps";
import { removeWebhook, setMention, setWebhook, testWebhook } from "../../webhooks/settings";
import { viewWebhook, type WebhookStatus, type WebhookView } from "../../webhooks/view";
import { builder, enumOf } from "../builder";
import { viewerId } from "../context";

const ChatAppType = enumOf<ChatApp>("ChatApp", "Where a webhook leads, going by its address.", {
  discord: "A Discord channel.",
  slack: "A Slack channel.",
  other: "Anything else. It is sent the fields of both.",
});

const LanguageType = builder.enumType("WebhookLanguage", {
  description: "The language of a webhook's messages.",
  values: {
    EN: { value: "en" as Locale, description: "English." },
    ZH_HANT: { value: "zh-Hant" as Locale, description: "Traditional Chinese." },
  },
});

const StatusType = enumOf<WebhookStatus>("WebhookStatus", "How a webhook is doing.", {
  untried: "Nothing has been sent yet.",
  working: "The last message was accepted.",
  failing: "The last message did not arrive. News is kept, and tried again.",
  stopped: "The site has given up. A test that succeeds, or a new address, starts it again.",
});

const ProblemType = enumOf<WebhookProblem>("WebhookProblem", "Why a message did not arrive.", {
  unreachable: "No answer came, or the other side was busy or broken.",
  gone: "The webhook was deleted, or its address is wrong.",
  refused: "The other side turned the message down, or redirected it.",
  notAllowed: "The address does not lead to a public HTTPS server.",
});

const WebhookType = builder.objectRef<WebhookView>("TableWebhook").implement({
  description: "A chat channel that is told a table's public news. Its address is a secret, and is never given back.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Changes with the address." }),
    app: t.expose("app", { type: ChatAppType, description: "Decides which kind of id a mention takes." }),
    host: t.exposeString("host", { description: "The site that it leads to, such as discord.com." }),
    language: t.expose("locale", { type: LanguageType, description: "Of its messages." }),
    status: t.expose("status", { type: StatusType, description: "As of the last message or test." }),
    problem: t.expose("problem", { type: ProblemType, nullable: true, description: "Set when failing or stopped." }),
    lastSentAt: t.expose("lastSentAt", { type: "DateTime", nullable: true, description: "When one last arrived." }),
    canChange: t.exposeBoolean("canChange", {
      description: "Whether the viewer may change or remove it: the host may, and whoever added it.",
    }),
    myMention: t.exposeString("myMention", {
      nullable: true,
      description: "The id by which the viewer is mentioned. Null unless they opted in.",
    }),
  }),
});

const GAME_ID = { description: "One of the viewer's games." };

builder.queryField("tableWebhook", (t) =>
  t.field({
    description: "A table's webhook, for any of its players. Null if it has none.",
    type: WebhookType,
    nullable: true,
    args: { gameId: t.arg.id(GAME_ID) },
    resolve: (_root, { gameId }, context) => viewWebhook(context.services.db, viewerId(context), gameId),
  }),
);

builder.mutationFields((t) => ({
  setTableWebhook: t.field({
    description: "Adds or changes a table's webhook. Any player may add the first. It sends no test.",
    type: WebhookType,
    args: {
      gameId: t.arg.id(GAME_ID),
      url: t.arg.string({ required: false, description: "A public HTTPS address. Left out, the address stays." }),
      language: t.arg({
        type: LanguageType,
        required: false,
        description: "Left out, it stays, or is the viewer's for a table with no webhook yet.",
      }),
    },
    resolve: (_root, { gameId, url, language }, context) =>
      setWebhook(context.services, viewerId(context), gameId, { url, locale: language, ownLocale: context.locale }),
  }),
  testTableWebhook: t.field({
    description: "For any player: posts a test now, with their mention. `status` and `problem` tell how it went.",
    type: WebhookType,
    args: { gameId: t.arg.id(GAME_ID) },
    resolve: (_root, { gameId }, context) => testWebhook(context.services, viewerId(context), gameId),
  }),
  removeTableWebhook: t.boolean({
    description: "Forgets the address, with any news that was still to be posted.",
    args: { gameId: t.arg.id(GAME_ID) },
    async resolve(_root, { gameId }, context) {
      await removeWebhook(context.services, viewerId(context), gameId);
      return true;
    },
  }),
  setWebhookMention: t.field({
    description: "Opts the viewer into being mentioned by this table's webhook, or out. Never in their sleep hours.",
    type: WebhookType,
    args: {
      gameId: t.arg.id(GAME_ID),
      memberId: t.arg.string({ required: false, description: "A Discord user ID or Slack member ID. Null opts out." }),
    },
    resolve: (_root, { gameId, memberId }, context) =>
      setMention(context.services, viewerId(context), gameId, memberId ?? null),
  }),
}));

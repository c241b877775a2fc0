import { type AddressProblem, checkAddress } from "../outbound";
import { Refusal } from "../refusal";
import type { RefusalReason } from "../text/refusals";

export type ChatApp = "discord" | "slack" | "other";

export const DISCORD_ID = /^\d{17,20}$/;
export const SLACK_ID = /^[UW][A-Z0-9]{8,20}$/;

const ADDRESS_REFUSALS: Record<AddressProblem, RefusalReason> = {
  malformed: "webhookMalformed",
  credentials: "webhookCredentials",
  notHttps: "webhookNotPublic",
  notPublic: "webhookNotPublic",
};

const MEMBER_IDS: Record<ChatApp, { forms: RegExp[]; refusal: RefusalReason }> = {
  discord: { forms: [DISCORD_ID], refusal: "badDiscordId" },
  slack: { forms: [SLACK_ID], refusal: "badSlackId" },
  other: { forms: [DISCORD_ID, SLACK_ID], refusal: "badMemberId" },
};

export function chatAppOf(address: string): ChatApp {
  const { hostname } = new URL(address);
  if (/(^|\.)(discord\.(com|gg)|discordapp\.com)$/.test(hostname)) return "discord";
  return /(^|\.)slack(-gov)?\.com$/.test(hostname) ? "slack" : "other";
}

/** The address to store. A link to the channel, which is easily pasted by mistake, is refused. */
export function checkWebhookAddress(given: string, allowed: readonly string[] | undefined): string {
  const problem = checkAddress(given.trim(), allowed);
  if (problem) throw new Refusal(ADDRESS_REFUSALS[problem], "url");
  const url = new URL(given.trim());
  const app = chatAppOf(url.href);
  if (app === "slack" && !url.hostname.startsWith("hooks.")) throw new Refusal("webhookIsPage", "url");
  if (app === "discord") {
    // What follows the token asks for another format, in which mentions cannot be limited.
    const path = /^\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+/.exec(url.pathname)?.[0];
    if (!path) throw new Refusal("webhookIsPage", "url");
    url.pathname = path;
  }
  return url.href;
}

/** Takes an id as it is, or as the mention that the app shows for it. */
export function checkMemberId(given: string, app: ChatApp): string {
  const id = given.trim().replace(/^<@!?(.*)>$/, "$1");
  const { forms, refusal } = MEMBER_IDS[app];
  if (!forms.some((form) => form.test(id))) throw new Refusal(refusal, "memberId");
  return id;
}

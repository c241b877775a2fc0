import { and, eq } from "drizzle-orm";
import type { Db } from "../../db";
import { webhookMentions, webhooks } from "../../db/schema";
import { loadGame, type Seat, seatOf } from "../games/game";
import { type ChatApp, chatAppOf } from "./chat-apps";

export type Webhook = typeof webhooks.$inferSelect;
export type WebhookStatus = "untried" | "working" | "failing" | "stopped";

/** What a table's players may know of its webhook, which leaves out the address. */
export interface WebhookView extends Pick<Webhook, "id" | "locale" | "problem" | "lastSentAt"> {
  app: ChatApp;
  host: string;
  status: WebhookStatus;
  canChange: boolean;
  myMention: string | null;
}

export async function findWebhook(db: Db, gameId: string): Promise<Webhook | undefined> {
  return (await db.select().from(webhooks).where(eq(webhooks.gameId, gameId)))[0];
}

export function mayChange(webhook: Webhook, seat: Seat): boolean {
  return seat.isHost || seat.ownerId === webhook.setBy;
}

export async function viewWebhook(db: Db, userId: string, gameId: string): Promise<WebhookView | null> {
  const seat = seatOf(await loadGame(db, gameId), userId);
  const webhook = await findWebhook(db, gameId);
  if (!webhook) return null;
  const [mention] = await db
    .select()
    .from(webhookMentions)
    .where(and(eq(webhookMentions.userId, userId), eq(webhookMentions.gameId, gameId)));
  const { id, url, locale, problem, lastSentAt } = webhook;
  return {
    id,
    locale,
    problem,
    lastSentAt,
    app: chatAppOf(url),
    // Some services keep the secret in a subdomain.
    host: new URL(url).hostname.replace(/^[^.]{12,}(?=\..+\.)/, "…"),
    status: statusOf(webhook),
    canChange: mayChange(webhook, seat),
    myMention: mention?.memberId ?? null,
  };
}

function statusOf({ stoppedAt, problem, lastSentAt }: Webhook): WebhookStatus {
  if (stoppedAt) return "stopped";
  if (problem) return "failing";
  return lastSentAt ? "working" : "untried";
}

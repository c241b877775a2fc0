import { eq } from "drizzle-orm";
import { type WebhookProblem, webhookMentions, webhookPosts, webhooks } from "../../db/schema";
import { isAsleep } from "../clocks/waking";
import type { Game, Seat } from "../games/game";
import { OutboundError, post, retryAfterMs } from "../outbound";
import type { Services } from "../services";
import { chatAppOf } from "./chat-apps";
import { BACK_OFF_MS, FAILURES_TO_STOP, SPACING_MS } from "./limits";
import { compose, type Line } from "./message";
import { payload } from "./payload";
import type { Webhook } from "./view";

interface Failure {
  problem: WebhookProblem;
  waitMs?: number;
}

/** Posts one message, and notes on the webhook how that went. Returns whether it arrived. */
export async function send(services: Services, webhook: Webhook, game: Game, lines: Line[]): Promise<boolean> {
  const { db, now } = services;
  const mentions = await db.select().from(webhookMentions).where(eq(webhookMentions.gameId, game.id));
  const time = now();
  function mention({ owner, ownerId }: Seat): string | undefined {
    // Whoever asks for a test is awake, whatever their hours say.
    const isAwake = owner?.name && (lines[0]?.kind === "TEST" || !isAsleep(owner, time));
    return isAwake ? mentions.find(({ userId }) => userId === ownerId)?.memberId : undefined;
  }
  const link = `${await services.siteUrl()}/games/${game.id}`;
  const body = payload(chatAppOf(webhook.url), compose(game, lines, { locale: webhook.locale, mention, link }));
  const failure = await attempt(services, webhook.url, JSON.stringify(body));
  const outcome = !failure ? "sent" : failure.problem === "unreachable" ? "failed" : "refused";
  services.metrics?.deliveries.inc({ channel: "webhook", outcome });
  if (failure) await noteFailure(services, webhook, failure);
  else {
    const quietUntil = new Date(now().getTime() + SPACING_MS);
    await db
      .update(webhooks)
      .set({ failures: 0, problem: null, stoppedAt: null, lastSentAt: now(), quietUntil })
      .where(eq(webhooks.id, webhook.id));
  }
  return !failure;
}

async function attempt({ config, now }: Services, url: string, body: string): Promise<Failure | null> {
  try {
    const reply = await post(url, { headers: { "content-type": "application/json" }, body }, config.outboundAllow);
    const { status } = reply;
    if (status >= 200 && status < 300) return null;
    if (status >= 500 || status === 408 || status === 429) {
      return { problem: "unreachable", waitMs: retryAfterMs(reply, now()) };
    }
    return { problem: [401, 404, 410].includes(status) ? "gone" : "refused" };
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    return { problem: error.problem === "unreachable" ? "unreachable" : "notAllowed" };
  }
}

async function noteFailure(services: Services, webhook: Webhook, { problem, waitMs = 0 }: Failure): Promise<void> {
  const now = services.now();
  const failures = Math.min(webhook.failures + 1, FAILURES_TO_STOP);
  const backOff = Math.min(BACK_OFF_MS.first * 2 ** webhook.failures, BACK_OFF_MS.longest);
  const quietUntil = new Date(now.getTime() + Math.max(backOff, waitMs));
  const stops = problem !== "unreachable" || failures === FAILURES_TO_STOP;
  await services.transaction(async (tx) => {
    await tx
      .update(webhooks)
      .set({ failures, problem, quietUntil, stoppedAt: stops ? now : webhook.stoppedAt })
      .where(eq(webhooks.id, webhook.id));
    if (stops) await tx.delete(webhookPosts).where(eq(webhookPosts.webhookId, webhook.id));
  });
  if (stops) services.logger.warn({ gameId: webhook.gameId, problem }, "A table's webhook has been stopped");
}

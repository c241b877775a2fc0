import { and, eq } from "drizzle-orm";
import type { Db } from "../../db";
import { webhookMentions, webhooks } from "../../db/schema";
import type { Locale } from "../../rules";
import { loadGame, lockGame, seatOf } from "../games/game";
import { spendNow } from "../limits/allowance";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { chatAppOf, checkMemberId, checkWebhookAddress } from "./chat-apps";
import { TESTS } from "./limits";
import { queueOpenWaits } from "./queue";
import { send } from "./send";
import { findWebhook, mayChange, viewWebhook, type Webhook, type WebhookView } from "./view";

interface Change {
  url: string | null | undefined;
  locale: Locale | null | undefined;
  ownLocale: Locale;
}

export function setWebhook(services: Services, userId: string, gameId: string, change: Change): Promise<WebhookView> {
  return services.transaction(async (tx) => {
    const game = await lockGame(tx, gameId);
    const seat = seatOf(game, userId);
    if (game.endedAt) throw new Refusal("webhookGameOver");
    const old = await findWebhook(tx, gameId);
    if (old && !mayChange(old, seat)) throw new Refusal("webhookNotYours");
    const url = checkWebhookAddress(change.url ?? old?.url ?? "", services.config.outboundAllow);
    const locale = change.locale ?? old?.locale ?? change.ownLocale;
    if (url === old?.url) {
      await tx.update(webhooks).set({ locale }).where(eq(webhooks.id, old.id));
    } else {
      await tx.delete(webhooks).where(eq(webhooks.gameId, gameId));
      await tx.insert(webhooks).values({ gameId, url, locale, setBy: userId, quietUntil: services.now() });
      await queueOpenWaits(tx, game, services.now());
    }
    return viewExisting(tx, userId, gameId);
  });
}

export function removeWebhook(services: Services, userId: string, gameId: string): Promise<void> {
  return services.transaction(async (tx) => {
    const seat = seatOf(await lockGame(tx, gameId), userId);
    const webhook = await findWebhook(tx, gameId);
    if (webhook && !mayChange(webhook, seat)) throw new Refusal("webhookNotYours");
    await tx.delete(webhooks).where(eq(webhooks.gameId, gameId));
    await tx.delete(webhookMentions).where(eq(webhookMentions.gameId, gameId));
  });
}

export async function testWebhook(services: Services, userId: string, gameId: string): Promise<WebhookView> {
  const game = await loadGame(services.db, gameId);
  const seat = seatOf(game, userId);
  const webhook = await existing(services.db, gameId);
  const allowance = { of: `webhook test ${userId}`, ...TESTS };
  await spendNow(services, [allowance], "webhookTestedTooOften");
  if ((await send(services, webhook, game, [{ kind: "TEST", seat }])) && webhook.stoppedAt) {
    await services.transaction(async (tx) => queueOpenWaits(tx, await lockGame(tx, gameId), services.now()));
  }
  return viewExisting(services.db, userId, gameId);
}

export function setMention(
  services: Services,
  userId: string,
  gameId: string,
  given: string | null,
): Promise<WebhookView> {
  return services.transaction(async (tx) => {
    seatOf(await lockGame(tx, gameId), userId);
    const { url } = await existing(tx, gameId);
    const memberId = given?.trim() && checkMemberId(given, chatAppOf(url));
    await tx.delete(webhookMentions).where(and(eq(webhookMentions.userId, userId), eq(webhookMentions.gameId, gameId)));
    if (memberId) await tx.insert(webhookMentions).values({ gameId, userId, memberId });
    return viewExisting(tx, userId, gameId);
  });
}

async function existing(db: Db, gameId: string): Promise<Webhook> {
  return (await findWebhook(db, gameId)) ?? Promise.reject(new Refusal("noWebhook"));
}

async function viewExisting(db: Db, userId: string, gameId: string): Promise<WebhookView> {
  return (await viewWebhook(db, userId, gameId)) ?? Promise.reject(new Refusal("noWebhook"));
}

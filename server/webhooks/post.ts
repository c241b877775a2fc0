import { and, asc, eq, inArray, lte } from "drizzle-orm";
import type { Db } from "../../db";
import { webhookPosts, webhooks } from "../../db/schema";
import { loadGame } from "../games/game";
import type { Services } from "../services";
import type { Handler } from "../work/worker";
import { RECHECK_MS, SPACING_MS } from "./limits";
import { lineOf, withoutRepeats } from "./lines";
import { send } from "./send";
import type { Webhook } from "./view";

/** Each post has its own due work, but the first to find the webhook free sends all that are ready, as one message. */
export const postToWebhook: Handler = async (services, { subject }) => {
  const first = await whenReady(services, subject);
  if (!first || first.at > services.now()) return first?.at;
  if (await claim(services.db, first.webhook, services.now())) await sendReady(services, first.webhook);
  return (await whenReady(services, subject))?.at;
};

/** When to look at a post next. Nothing for one that has been sent, or has gone stale. */
async function whenReady({ db, now }: Services, postId: string): Promise<{ webhook: Webhook; at: Date } | undefined> {
  const [found] = await db
    .select({ post: webhookPosts, webhook: webhooks })
    .from(webhookPosts)
    .innerJoin(webhooks, eq(webhooks.id, webhookPosts.webhookId))
    .where(eq(webhookPosts.id, postId));
  if (!found) return undefined;
  const { post, webhook } = found;
  const from = lineOf(await loadGame(db, webhook.gameId), post, now())?.from;
  if (from) {
    const ready = Math.max(from.getTime(), webhook.quietUntil.getTime());
    return { webhook, at: new Date(Math.min(ready, now().getTime() + RECHECK_MS)) };
  }
  await db.delete(webhookPosts).where(eq(webhookPosts.id, postId));
  return undefined;
}

/** The claim outlasts a request. If the node dies, it runs out, and the posts are still there. */
async function claim(db: Db, { id }: Webhook, now: Date): Promise<boolean> {
  const claimed = await db
    .update(webhooks)
    .set({ quietUntil: new Date(now.getTime() + SPACING_MS) })
    .where(and(eq(webhooks.id, id), lte(webhooks.quietUntil, now)))
    .returning({ id: webhooks.id });
  return claimed.length > 0;
}

async function sendReady(services: Services, webhook: Webhook): Promise<void> {
  const { db } = services;
  const posts = await db
    .select()
    .from(webhookPosts)
    .where(eq(webhookPosts.webhookId, webhook.id))
    .orderBy(asc(webhookPosts.order));
  // Read after the posts, so that none is judged against a game from before it.
  const game = await loadGame(db, webhook.gameId);
  const now = services.now();
  const ready = posts.flatMap((post) => {
    const due = lineOf(game, post, now);
    return due && due.from <= now ? { id: post.id, line: due.line } : [];
  });
  if (ready.length === 0 || !(await send(services, webhook, game, withoutRepeats(ready.map(({ line }) => line)))))
    return;
  const sent = ready.map(({ id }) => id);
  await db.delete(webhookPosts).where(inArray(webhookPosts.id, sent));
}

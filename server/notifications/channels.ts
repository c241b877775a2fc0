import { and, eq } from "drizzle-orm";
import type { Db } from "../../db";
import {
  type Channel,
  channelSettings,
  destinations,
  messageSettings,
  NOTIFICATION_KINDS,
  type NotificationKind,
  users,
} from "../../db/schema";
import { follow } from "../follow";
import { publish, topics } from "../hub";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import type { Destination } from "./outbox";

export interface ChannelView {
  isOn: boolean;
  kinds: NotificationKind[];
}

export interface SettingsView {
  email: ChannelView & { isAvailable: boolean; address: string; status: Destination["status"] | null };
  push: ChannelView & { publicKey: string; endpoints: string[] };
  isAnyOn: boolean;
  isGuideDismissed: boolean;
}

export async function readSettings({ db, mailer, vapidKeys }: Services, userId: string): Promise<SettingsView> {
  const [account] = await db
    .select({ email: users.email, isGuideDismissed: messageSettings.isGuideDismissed })
    .from(users)
    .leftJoin(messageSettings, eq(messageSettings.userId, users.id))
    .where(eq(users.id, userId));
  const chosen = await db.select().from(channelSettings).where(eq(channelSettings.userId, userId));
  const all = await db.select().from(destinations).where(eq(destinations.userId, userId));
  const mailbox = all.find(({ channel }) => channel === "EMAIL");
  const endpoints = all.filter(({ channel }) => channel === "PUSH").map(({ address }) => address);

  function view(channel: Channel, canBeReached: boolean): ChannelView {
    const { isOn = false, mutedKinds = [] } = chosen.find((each) => each.channel === channel) ?? {};
    return { isOn: isOn && canBeReached, kinds: allBut(mutedKinds) };
  }
  const email = {
    ...view("EMAIL", mailer !== null && mailbox?.status === "VERIFIED"),
    isAvailable: mailer !== null,
    address: mailbox?.address ?? account?.email ?? "",
    status: mailbox?.status ?? null,
  };
  const push = { ...view("PUSH", endpoints.length > 0), publicKey: vapidKeys.publicKey, endpoints };
  return { email, push, isAnyOn: email.isOn || push.isOn, isGuideDismissed: account?.isGuideDismissed ?? false };
}

/** The settings, at once and after each change, which may come from a link opened on another device. */
export function followSettings(services: Services, userId: string): Promise<AsyncIterable<SettingsView>> {
  return follow(services, topics.channels(userId), async () => [await readSettings(services, userId)]);
}

export async function setChannel(
  services: Services,
  userId: string,
  channel: Channel,
  { isOn, kinds }: { isOn?: boolean | null | undefined; kinds?: NotificationKind[] | null | undefined },
): Promise<void> {
  if (isOn) await reachable(services, userId, channel);
  const change = { ...(typeof isOn === "boolean" && { isOn }), ...(kinds && { mutedKinds: allBut(kinds) }) };
  await services.transaction((tx) => storeChannel(tx, userId, channel, change));
}

export async function storeChannel(
  tx: Db,
  userId: string,
  channel: Channel,
  change: Partial<Pick<typeof channelSettings.$inferSelect, "isOn" | "mutedKinds">>,
): Promise<void> {
  await tx
    .insert(channelSettings)
    .values({ userId, channel, ...change })
    .onConflictDoUpdate({ target: [channelSettings.userId, channelSettings.channel], set: { channel, ...change } });
  await publish(tx, [topics.channels(userId)]);
}

/** Where a channel would reach a player, on or not. With nowhere, it says what is missing. */
export async function reachable({ db, mailer }: Services, userId: string, channel: Channel): Promise<Destination[]> {
  if (channel === "EMAIL" && !mailer) throw new Refusal("mailIsOff");
  const found = await db
    .select()
    .from(destinations)
    .where(
      and(eq(destinations.userId, userId), eq(destinations.channel, channel), eq(destinations.status, "VERIFIED")),
    );
  if (found.length === 0) throw new Refusal(channel === "EMAIL" ? "emailNotVerified" : "noDevice");
  return found;
}

/** The player's row of settings must be there: see `keepLocale`. */
export function dismissGuide({ transaction }: Services, userId: string): Promise<void> {
  return transaction(async (tx) => {
    await tx.update(messageSettings).set({ isGuideDismissed: true }).where(eq(messageSettings.userId, userId));
    await publish(tx, [topics.channels(userId)]);
  });
}

function allBut(kinds: readonly NotificationKind[]): NotificationKind[] {
  return NOTIFICATION_KINDS.filter((kind) => !kinds.includes(kind));
}

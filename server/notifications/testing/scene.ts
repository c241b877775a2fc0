import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { dueWork } from "../../../db/schema";
import type { Config } from "../../config";
import { TestClock } from "../../testing/clock";
import { glance, move, openGame, START } from "../../testing/games";
import { siteForFile } from "../../testing/site";
import type { Visitor } from "../../testing/visitor";
import { linkIn, startMailServer } from "./mail-server";
import { startPushService } from "./push-service";

const FIELDS =
  "email { isAvailable isOn kinds address status } push { isOn kinds publicKey endpoints } isAnyOn isGuideDismissed";
export const SETTINGS = `{ notificationSettings { ${FIELDS} } }`;
export const VERIFY = `mutation($email: String) { verifyEmail(email: $email) { ${FIELDS} } }`;
export const SUBSCRIBE = `mutation($input: PushSubscriptionInput!) { subscribePush(input: $input) { ${FIELDS} } }`;
export const SET_CHANNEL = `mutation($channel: Channel!, $isOn: Boolean, $kinds: [NotificationKind!]) {
  setChannel(channel: $channel, isOn: $isOn, kinds: $kinds) { ${FIELDS} } }`;
export const TEST = "mutation($channel: Channel!) { sendTestMessage(channel: $channel) { isAnyOn } }";
export const PRESENCE = "mutation($id: ID!, $isHere: Boolean!) { setPresence(gameId: $id, isHere: $isHere) }";

/** A site for a file's tests, with a mail server, a push service and a clock that stands still. */
export function sceneForFile() {
  const clock = new TestClock();
  const config: Partial<Config> = {};
  beforeAll(async () => {
    scene.smtp = await startMailServer();
    scene.pushService = await startPushService();
    Object.assign(config, { smtpUrl: scene.smtp.url, outboundAllow: [scene.pushService.origin] });
  });
  afterAll(() => Promise.all([scene.smtp.close(), scene.pushService.close()]));
  const site = siteForFile({ now: clock.now, config });
  // Or earlier tests' deadlines and mail would compete with this one's.
  afterEach(async () => {
    Object.assign(scene.smtp, { trouble: null, troubled: 0 });
    await site.db.delete(dueWork);
  });

  const scene = {
    site,
    clock,
    config,
    smtp: undefined as Awaited<ReturnType<typeof startMailServer>>,
    pushService: undefined as Awaited<ReturnType<typeof startPushService>>,
    pass: (ms = 0) => clock.pass(site.server.services, ms),

    /** Returns a function that gives the mails that have come since. */
    async withMail(player: Visitor) {
      await player.get(VERIFY);
      const before = scene.smtp.mailsTo(player.email);
      expect((await fetch(linkIn(before.at(-1), "/mail/verify/"), { method: "POST" })).status).toBe(200);
      return () => scene.smtp.mailsTo(player.email).slice(before.length);
    },

    async withPush(player: Visitor) {
      const device = scene.pushService.newDevice();
      await player.get(SUBSCRIBE, { input: device.subscription });
      return device;
    },

    /** A game that has just started, and so waits on everybody. */
    async start(players: Visitor[], input = {}) {
      const { id } = await openGame(players, input);
      await players[0].get(START, { id });
      return id;
    },

    /** A player answers until their wait is over. */
    async finishWait(player: Visitor, id: string) {
      while ((await glance(player, id)).prompt) await move(player, id);
    },
  };
  return scene;
}

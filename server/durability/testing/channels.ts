import { expect, onTestFinished } from "vitest";
import { linkIn, startMailServer } from "../../notifications/testing/mail-server";
import { startPushService } from "../../notifications/testing/push-service";
import type { Visitor } from "../../testing/visitor";

/** A mail server and a push service for one test, and the settings that lead a node to them. */
export async function startChannels() {
  const [smtp, pushService] = await Promise.all([startMailServer(), startPushService()]);
  onTestFinished(async () => void (await Promise.all([smtp.close(), pushService.close()])));
  return {
    smtp,
    settings: { SMTP_URL: smtp.url, OUTBOUND_ALLOW: pushService.origin },
    /** Turns both on for a player. */
    async reach(player: Visitor) {
      await player.get("mutation { verifyEmail { isAnyOn } }");
      const link = linkIn(smtp.mailsTo(player.email)[0], "/mail/verify/");
      expect((await fetch(link, { method: "POST" })).status).toBe(200);
      const device = pushService.newDevice();
      const subscribe = "mutation($input: PushSubscriptionInput!) { subscribePush(input: $input) { isAnyOn } }";
      await player.get(subscribe, { input: device.subscription });
      return {
        mails: () =>
          smtp
            .mailsTo(player.email)
            .slice(1)
            .map(({ subject }) => subject),
        pushes: () => device.pushes.map(({ title }) => title),
      };
    },
  };
}

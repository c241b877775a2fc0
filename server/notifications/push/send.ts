import { generateRequestDetails } from "web-push";
import type { Config } from "../../config";
import { OutboundError, post, retryAfterMs } from "../../outbound";
import type { Services } from "../../services";
import type { Message, Outcome } from "../message";
import type { Destination } from "../outbox";
import { MESSAGE_WORDING } from "../wording";

/** What the service worker shows. A newer push with the same tag takes the place of an older one. */
interface Payload {
  title: string;
  body: string;
  /** A path, so that it opens at whatever address the device knows the site by. */
  url: string;
  tag: string;
}

/** At four bytes a character, this stays within the 4 kB that a push service must accept. */
const BODY_CHARACTERS = 600;
const KEPT_SECONDS = { least: 30, most: 24 * 60 * 60 };

export async function sendPush(services: Services, to: Destination, message: Message): Promise<Outcome> {
  const { config, logger, now, vapidKeys } = services;
  if (!to.pushKeys) return { is: "gone" };
  const { headers, body } = generateRequestDetails(
    { endpoint: to.address, keys: to.pushKeys },
    JSON.stringify(payloadOf(message)),
    { vapidDetails: { ...vapidKeys, subject: contact(config) }, urgency: "high", TTL: keptSeconds(message, now()) },
  );
  try {
    const reply = await post(to.address, { headers, body }, config.outboundAllow);
    const { status } = reply;
    if (status >= 200 && status < 300) return { is: "sent" };
    if (status === 404 || status === 410) return { is: "gone" };
    logger.warn({ status, service: new URL(to.address).host }, "A push service did not take a message");
    const mayPass = status >= 500 || status === 408 || status === 429;
    return mayPass ? { is: "failed", waitMs: retryAfterMs(reply, now()) } : { is: "refused" };
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    logger.warn({ err: error }, "A push service could not be reached");
    return { is: error.problem === "unreachable" ? "failed" : "refused" };
  }
}

function payloadOf({ entries, locale }: Message): Payload {
  const [first] = entries;
  const only = entries.length === 1 ? first : undefined;
  const lines = only ? [only.text, only.asked, only.deadline?.text] : entries.map(({ text }) => text);
  const characters = [...lines.filter(Boolean).join("\n")];
  const oneGame = entries.every(({ gameId }) => gameId === first?.gameId) ? first : undefined;
  return {
    title: only?.title ?? MESSAGE_WORDING[locale].digest(entries.length),
    body: characters.slice(0, BODY_CHARACTERS).join("") + (characters.length > BODY_CHARACTERS ? "…" : ""),
    url: oneGame?.path ?? "/",
    tag: oneGame?.gameId ?? "anima-table",
  };
}

/** A push service keeps a message for a device that is offline. It is no use after its deadline. */
function keptSeconds({ entries }: Message, now: Date): number {
  const last = Math.max(...entries.map(({ deadline }) => deadline?.at.getTime() ?? Number.POSITIVE_INFINITY));
  return Math.min(Math.max(Math.ceil((last - now.getTime()) / 1000), KEPT_SECONDS.least), KEPT_SECONDS.most);
}

/** VAPID asks for an https: or mailto: contact, and Apple's service refuses one at localhost. */
function contact({ publicUrl, mailFrom }: Config): string {
  return publicUrl?.startsWith("https:") ? publicUrl : `mailto:${mailFrom?.address ?? "anima-table@example.org"}`;
}

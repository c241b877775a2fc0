import { createHash, randomUUID } from "node:crypto";
import type { Locale } from "../../rules";
import { promptText } from "../../rules/text";
import { createLoaders } from "../games/loaders";
import { GameView } from "../games/view";
import { readRecap } from "../orders/recap";
import type { Services } from "../services";
import { type Headline, headlineOf } from "./headline";
import { type Item, pathOf } from "./items";
import type { Recipient } from "./recipient";
import { MESSAGE_WORDING } from "./wording";

interface Details {
  happened: string[];
  asked: string | null;
}

const NO_DETAILS: Details = { happened: [], asked: null };

/** What a message says of one item. All of it is plain text. */
export interface Entry extends Headline, Details {
  path: string;
  gameId: string | null;
  deadline: { at: Date; text: string } | null;
}

export interface Message {
  /** The same for every try at sending the same news. */
  id: string;
  locale: Locale;
  entries: Entry[];
}

/** How a try at sending ended. "gone" is about the destination, and "refused" about this message alone. */
export type Outcome = { is: "sent" | "gone" | "refused" } | { is: "failed"; waitMs?: number };

export async function composeMessage(services: Services, to: Recipient, items: Item[]): Promise<Message> {
  const ids = items.flatMap(({ rows }) => rows.map(({ id }) => id));
  const entries: Entry[] = [];
  for (const item of items) entries.push(await entryFor(services, to, item));
  // What has to be answered comes first, and the most urgent of that.
  const urgency = ({ deadline, asked }: Entry): number => deadline?.at.getTime() ?? (asked ? 1e15 : 2e15);
  return {
    id: createHash("sha256").update(ids.sort().join()).digest("hex").slice(0, 32),
    locale: to.locale,
    entries: entries.sort((a, b) => urgency(a) - urgency(b)),
  };
}

export function testMessage(locale: Locale): Message {
  const { testTitle: title, testText: text } = MESSAGE_WORDING[locale];
  const entry = { title, text, path: "/", gameId: null, deadline: null, ...NO_DETAILS };
  return { id: randomUUID(), locale, entries: [entry] };
}

async function entryFor(services: Services, to: Recipient, item: Item): Promise<Entry> {
  const { game, lead } = item;
  const dueAt = game.waits.find(({ id }) => id === lead.waitId)?.dueAt;
  const details = await readDetails(services, to, item).catch((error: unknown) => {
    // One game that cannot be read must not keep the news of the others back.
    services.logger.error({ err: error, gameId: game.id }, "A message goes without its details");
    return NO_DETAILS;
  });
  return {
    ...headlineOf(item, to.locale),
    ...details,
    path: pathOf(item),
    gameId: game.id,
    deadline: dueAt ? { at: dueAt, text: MESSAGE_WORDING[to.locale].deadline(localTime(dueAt, to)) } : null,
  };
}

/** The game is read as the player's own table reads it, so a message knows nothing that they may not. */
async function readDetails(
  services: Services,
  { id, locale }: Recipient,
  { game, seat, lead }: Item,
): Promise<Details> {
  if (!seat || !game.startedAt || lead.kind === "REMATCH_OFFERED") return NO_DETAILS;
  const loaders = createLoaders(services.db);
  const view = new GameView({ services, locale, loaders }, id, game);
  const prompt = lead.waitId ? await view.prompt() : null;
  const recap = await readRecap(loaders, game, seat, await view.reader());
  const more = recap?.more ? [MESSAGE_WORDING[locale].more(recap.more)] : [];
  return {
    happened: [...(recap?.lines ?? []).map(({ text }) => text), ...more],
    asked: prompt && promptText(prompt.reader, prompt).text,
  };
}

function localTime(time: Date, { locale, timeZone }: Recipient): string {
  return time.toLocaleString(locale === "en" ? "en-GB" : "zh-TW", {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
    timeZone: timeZone ?? "UTC",
    timeZoneName: "short",
  });
}

import { createHash, randomUUID } from "node:crypto";
import type { Locale } from "../../rules";
import { promptText } from "../../rules/text";
import { createLoaders } from "../games/loaders";
import { GameView } from "../games/view";
import type { Services } from "../services";
import { type Headline, headlineOf } from "./headline";
import { type Item, pathOf } from "./items";
import type { Recipient } from "./recipient";
import { MESSAGE_WORDING } from "./wording";

/** What a message says of one item. All of it is plain text. */
export interface Entry extends Headline {
  path: string;
  gameId: string | null;
  happened: string[];
  asked: string | null;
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
  const entry = { title, text, path: "/", gameId: null, happened: [], asked: null, deadline: null };
  return { id: randomUUID(), locale, entries: [entry] };
}

/** The game is read through the player's own view, so a message knows nothing that they may not. */
async function entryFor(services: Services, to: Recipient, item: Item): Promise<Entry> {
  const { locale } = to;
  const viewing = { services, locale, loaders: createLoaders(services.db) };
  const view = item.seat && new GameView(viewing, to.id, item.game);
  const prompt = item.lead.waitId ? await view?.prompt() : null;
  const dueAt = item.game.waits.find(({ id }) => id === item.lead.waitId)?.dueAt;
  return {
    ...headlineOf(item, locale),
    path: pathOf(item),
    gameId: item.game.id,
    happened: [],
    asked: prompt ? promptText(prompt.reader, prompt).text : null,
    deadline: dueAt ? { at: dueAt, text: MESSAGE_WORDING[locale].deadline(localTime(dueAt, to)) } : null,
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

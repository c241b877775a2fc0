import { sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import {
  accountLinks,
  apiTokens,
  channelSettings,
  chatMessages,
  chatReads,
  destinations,
  notifications,
  presences,
  rematches,
  rematchOffers,
  signIns,
  webhookMentions,
  webhooks,
} from "../../db/schema";
import type { Rows } from "./rows";

type ColumnOf<Table> = { [Name in keyof Table]: Table[Name] extends PgColumn ? Name : never }[keyof Table];

function list<Table>(table: Table, owner: ColumnOf<Table>, order: ColumnOf<Table>[], shown: ColumnOf<Table>[]): Rows {
  const column = (name: ColumnOf<Table>): PgColumn => table[name] as PgColumn;
  const fields = Object.fromEntries(shown.map((name) => [name, column(name)]));
  return { owner: column(owner), order: order.map(column), fields };
}

const places = list(destinations, "userId", ["createdAt", "id"], ["channel", "status", "createdAt"]);
// Whoever has the whole of a push address can write to the device.
const address = sql`case ${destinations.channel}
  when 'EMAIL' then ${destinations.address} else split_part(${destinations.address}, '/', 3) end`;

/** The file's lists, but for its games. None holds an id, hash, key or address that would open anything. */
export const LISTS: Record<string, Rows> = {
  signIns: list(signIns, "userId", ["createdAt", "id"], ["createdAt"]),
  apiTokens: list(apiTokens, "userId", ["createdAt", "id"], ["name", "createdAt", "lastUsedAt"]),
  links: list(accountLinks, "userId", ["expiresAt", "tokenHash"], ["purpose", "expiresAt"]),
  channels: list(channelSettings, "userId", ["channel"], ["channel", "isOn", "mutedKinds"]),
  destinations: { ...places, fields: { ...places.fields, address } },
  notifications: list(notifications, "userId", ["position"], ["kind", "gameId", "createdAt"]),
  presences: list(presences, "userId", ["gameId"], ["gameId", "isHere", "at"]),
  webhooks: list(webhooks, "setBy", ["gameId"], ["gameId", "locale", "lastSentAt"]),
  webhookMentions: list(webhookMentions, "userId", ["gameId"], ["gameId", "memberId"]),
  rematchesProposed: list(rematches, "proposerId", ["gameId"], ["gameId", "previousId"]),
  rematchAnswers: list(rematchOffers, "userId", ["gameId"], ["gameId", "answer"]),
  chatMessages: list(chatMessages, "authorId", ["gameId", "number"], ["gameId", "number", "text", "createdAt"]),
  chatReads: list(chatReads, "userId", ["gameId"], ["gameId", "upTo"]),
};

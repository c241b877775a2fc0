import type { Locale } from "../../rules";
import { spendNow } from "../limits/allowance";
import type { Services } from "../services";
import { readAccount } from "./account";
import { ACCOUNT_FORMAT, ACCOUNT_VERSION } from "./format";
import { ownGames } from "./games";
import { DOWNLOADS } from "./limits";
import { LISTS } from "./lists";
import { readRows } from "./rows";

export async function countDownload(services: Services, userId: string): Promise<void> {
  const allowance = { of: `own data ${userId}`, ...DOWNLOADS };
  await spendNow(services, [allowance], "downloadedTooOften");
}

/** One JSON document, piece by piece. Nothing is read until the piece before it has been taken. */
export async function* ownData({ db, now }: Services, userId: string, locale: Locale): AsyncGenerator<string> {
  const head = {
    format: ACCOUNT_FORMAT,
    version: ACCOUNT_VERSION,
    createdAt: now(),
    ...(await readAccount(db, userId)),
  };
  yield JSON.stringify(head, null, 2).slice(0, -"\n}".length);
  for (const [name, rows] of Object.entries(LISTS)) yield* list(name, readRows(db, userId, rows), JSON.stringify);
  yield* list("games", ownGames(db, userId, locale), String);
  yield "\n}\n";
}

async function* list<Item>(
  name: string,
  items: AsyncIterable<Item>,
  write: (item: Item) => string,
): AsyncGenerator<string> {
  let comma = "";
  yield `,\n  "${name}": [`;
  for await (const item of items) {
    yield `${comma}\n    ${write(item)}`;
    comma = ",";
  }
  yield comma ? "\n  ]" : "]";
}

import { and, asc, eq, isNull, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { games, seats, users } from "../../db/schema";
import { canonicalEmail } from "../accounts/fields";
import { issueLink } from "../accounts/links";
import { issueResetPath } from "../accounts/reset";
import { isUuid } from "../ids";
import { COMMAND } from "../installation";
import type { Services } from "../services";
import { HostFailure } from "./failure";

/** The host passes the link on by hand, to a friend who may be asleep. */
const LINK_MS = 24 * 60 * 60_000;

export interface ListedAccount {
  id: string;
  name: string;
  /** Null for a guest. */
  email: string | null;
  createdAt: string;
  isDisabled: boolean;
  runningGames: number;
}

export type NamedAccount = Pick<ListedAccount, "id" | "name" | "email" | "isDisabled">;

export async function listAccounts({ db }: Services): Promise<ListedAccount[]> {
  const rows = await db
    .select({
      user: users,
      runningGames: sql`count(*) filter (where ${games.status} = 'PLAYING')`.mapWith(Number),
    })
    .from(users)
    .leftJoin(seats, eq(seats.ownerId, users.id))
    .leftJoin(games, eq(games.id, seats.gameId))
    .where(isNull(users.deletedAt))
    .groupBy(users.id)
    .orderBy(asc(users.createdAt), asc(users.id));
  return rows.map(({ user, runningGames }) => ({
    ...named(user),
    createdAt: user.createdAt.toISOString(),
    runningGames,
  }));
}

/** Finds an account by its email or its id, and locks it as deleting does. Names will not do: they need not be unique. */
export async function lockAccount(tx: Db, given: string): Promise<NamedAccount> {
  const [id, email] = [given.trim().toLowerCase(), canonicalEmail(given)];
  const isIt = isUuid(id) ? eq(users.id, id) : email && eq(users.email, email);
  const [user] = isIt
    ? await tx
        .select()
        .from(users)
        .where(and(isIt, isNull(users.deletedAt)))
        .for("no key update")
    : [];
  if (user) return named(user);
  throw new HostFailure(
    `No account has the email or id ${JSON.stringify(given)}. To see them all: ${COMMAND} accounts list`,
  );
}

/** A guest has no password to reset, so their link signs them in. */
export async function makeResetLink(
  services: Services,
  given: string,
): Promise<{ account: NamedAccount; url: string; expiresAt: string }> {
  const site = await services.siteUrl();
  const expiresAt = new Date(services.now().getTime() + LINK_MS);
  return services.transaction(async (tx) => {
    const account = await lockAccount(tx, given);
    if (account.isDisabled) {
      throw new HostFailure(`That account is disabled. Enable it first: ${COMMAND} accounts enable ${account.id}`);
    }
    const path = account.email
      ? await issueResetPath(tx, account.id, expiresAt)
      : `/continue/${await issueLink(tx, account.id, "signIn", expiresAt)}`;
    return { account, url: site + path, expiresAt: expiresAt.toISOString() };
  });
}

function named({ id, name, email, disabledAt }: typeof users.$inferSelect): NamedAccount {
  return { id, name: name ?? "", email, isDisabled: disabledAt !== null };
}

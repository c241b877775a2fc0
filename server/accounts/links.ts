import { and, eq, gt, inArray, type SQL } from "drizzle-orm";
import type { Db } from "../../db";
import { accountLinks, type LinkPurpose } from "../../db/schema";
import { hashSecret, newSecret } from "./secrets";

/** Returns the link's token. The account's earlier link for the same purpose stops working. */
export async function issueLink(tx: Db, userId: string, purpose: LinkPurpose, expiresAt: Date): Promise<string> {
  const { token, earlierHashes } = await addLink(tx, userId, purpose, expiresAt);
  await dropLinks(tx, earlierHashes);
  return token;
}

/** The same, for a link that may never arrive: the earlier ones work until they are dropped. */
export async function addLink(
  tx: Db,
  userId: string,
  purpose: LinkPurpose,
  expiresAt: Date,
  token = newSecret(),
): Promise<{ token: string; hash: string; earlierHashes: string[] }> {
  const hash = hashSecret(token);
  const earlier = await tx
    .select()
    .from(accountLinks)
    .where(and(eq(accountLinks.userId, userId), eq(accountLinks.purpose, purpose)));
  await tx.insert(accountLinks).values({ tokenHash: hash, userId, purpose, expiresAt });
  return { token, hash, earlierHashes: earlier.map(({ tokenHash }) => tokenHash) };
}

export async function dropLinks(db: Db, hashes: string[]): Promise<void> {
  if (hashes.length > 0) await db.delete(accountLinks).where(inArray(accountLinks.tokenHash, hashes));
}

/** Whose link this is, if it still works. Looking uses nothing up. */
export async function peekLink(db: Db, token: string, purpose: LinkPurpose, now: Date): Promise<string | null> {
  const [link] = await db
    .select()
    .from(accountLinks)
    .where(isGood(token, purpose, now));
  return link?.userId ?? null;
}

/** The same, and the link never works again. */
export async function spendLink(tx: Db, token: string, purpose: LinkPurpose, now: Date): Promise<string | null> {
  const [link] = await tx
    .delete(accountLinks)
    .where(isGood(token, purpose, now))
    .returning();
  return link?.userId ?? null;
}

export async function revokeLinks(tx: Db, userId: string): Promise<void> {
  await tx.delete(accountLinks).where(eq(accountLinks.userId, userId));
}

function isGood(token: string, purpose: LinkPurpose, now: Date): SQL | undefined {
  return and(
    eq(accountLinks.tokenHash, hashSecret(token)),
    eq(accountLinks.purpose, purpose),
    gt(accountLinks.expiresAt, now),
  );
}

import { and, desc, eq, type SQL } from "drizzle-orm";
import type { Db } from "../../db";
import { apiTokens } from "../../db/schema";
import { publish, topics } from "../hub";
import { isUuid } from "../ids";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { checkName } from "./fields";
import { holdSignIn, type SignedIn } from "./hold";
import { API_TOKENS_MAX } from "./limits";
import { hashSecret, newSecret } from "./secrets";

export type ApiToken = Pick<typeof apiTokens.$inferSelect, "id" | "name" | "createdAt" | "lastUsedAt">;

export interface NewApiToken {
  token: ApiToken;
  secret: string;
}

/** So that a person or a scanner who finds one can tell what it is. */
const PREFIX = "anima_";
const { id, name, createdAt, lastUsedAt } = apiTokens;
const SHOWN = { id, name, createdAt, lastUsedAt };

export function listApiTokens(db: Db, userId: string): Promise<ApiToken[]> {
  return db.select(SHOWN).from(apiTokens).where(eq(apiTokens.userId, userId)).orderBy(desc(createdAt), id);
}

export function createApiToken(services: Services, who: SignedIn, givenName: string): Promise<NewApiToken> {
  const secret = PREFIX + newSecret();
  const row = { userId: who.userId, name: checkName(givenName), secretHash: hashSecret(secret) };
  return services.transaction(async (tx) => {
    const { email } = await holdSignIn(tx, who);
    if (!email) throw new Refusal("notForGuests");
    const count = await tx.$count(apiTokens, eq(apiTokens.userId, who.userId));
    if (count >= API_TOKENS_MAX) throw new Refusal("tooManyApiTokens");
    const [token] = await tx
      .insert(apiTokens)
      .values({ ...row, createdAt: services.now() })
      .returning(SHOWN);
    if (!token) throw new Error("The token was not stored.");
    return { token, secret };
  });
}

export function revokeApiToken({ transaction }: Services, userId: string, tokenId: string): Promise<void> {
  return transaction(async (tx) => {
    const isRevoked = isUuid(tokenId) && (await revoke(tx, and(eq(apiTokens.userId, userId), eq(id, tokenId))));
    if (!isRevoked) throw new Refusal("noSuchApiToken");
  });
}

export async function revokeAllApiTokens(tx: Db, userId: string): Promise<void> {
  await revoke(tx, eq(apiTokens.userId, userId));
}

/** Returns whether there was any. To a socket, a token is a sign-in that is known by its hash. */
async function revoke(tx: Db, which: SQL | undefined): Promise<boolean> {
  const revoked = await tx.delete(apiTokens).where(which).returning({ secretHash: apiTokens.secretHash });
  await publish(
    tx,
    revoked.map(({ secretHash }) => topics.signIn(secretHash)),
  );
  return revoked.length > 0;
}

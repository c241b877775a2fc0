import type { IncomingHttpHeaders } from "node:http";
import { and, eq, isNull, sql } from "drizzle-orm";
import type { Db } from "../../db";
import { prepared } from "../../db/prepared";
import { apiTokens, signIns, users } from "../../db/schema";
import { signInIdOf } from "../http/auth";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { together } from "../together";
import { LAST_USE_STEP_MS } from "./limits";
import { hashSecret } from "./secrets";
import type { User } from "./users";

/** What a request shows. `key` is a sign-in's id, or the hash of a token. It may have been revoked. */
export interface Credential {
  kind: "signIn" | "apiToken";
  key: string;
}

export interface Caller {
  user: User | null;
  /** It tells one of a player's devices from another. Null with an API token. */
  signInId: string | null;
}

const BEARER = /^bearer(?:\s+|$)/i;
const USER = { id: users.id, name: users.name, email: users.email };

/** Who sent a request, by cookie or by token. A bad token is refused, where a bad cookie is just nobody. */
export async function authenticateRequest(services: Services, headers: IncomingHttpHeaders): Promise<Caller> {
  return authenticate(services, await credentialOf(services, headers));
}

/** A token comes before the cookie. Another scheme in the header is left alone, since it is a proxy's own sign-in. */
export async function credentialOf(
  { secret }: Services,
  headers: IncomingHttpHeaders,
  connectionParams: Record<string, unknown> = {},
): Promise<Credential | null> {
  const header = BEARER.test(headers.authorization ?? "") ? headers.authorization : undefined;
  const given = connectionParams.authorization ?? connectionParams.Authorization ?? header;
  if (given !== undefined) {
    return { kind: "apiToken", key: hashSecret(typeof given === "string" ? given.replace(BEARER, "").trim() : "") };
  }
  const key = await signInIdOf(headers, secret);
  return key ? { kind: "signIn", key } : null;
}

/** HTTP requests and sockets both come through here, for each operation. */
export async function authenticate({ db, now }: Services, credential: Credential | null): Promise<Caller> {
  const holder = credential && (await holderOf(db, credential));
  if (credential?.kind !== "apiToken") return { user: holder?.user ?? null, signInId: credential?.key ?? null };
  if (!holder) throw new Refusal("badApiToken");
  if (!holder.lastUsedAt || now().getTime() - holder.lastUsedAt.getTime() >= LAST_USE_STEP_MS) {
    await db.update(apiTokens).set({ lastUsedAt: now() }).where(eq(apiTokens.secretHash, credential.key));
  }
  return { user: holder.user, signInId: null };
}

const signInsById = prepared((db) =>
  db
    .select({ id: signIns.id, user: USER })
    .from(signIns)
    .innerJoin(users, eq(users.id, signIns.userId))
    .where(and(sql`${signIns.id} = any(${sql.placeholder("ids")})`, isNull(users.disabledAt)))
    .prepare("holders_of_sign_ins"),
);

const bySignIn = together(
  (db, ids) => signInsById(db).execute({ ids }),
  ({ id }) => id,
);

const byToken = prepared((db) =>
  db
    .select({ user: USER, lastUsedAt: apiTokens.lastUsedAt })
    .from(apiTokens)
    .innerJoin(users, eq(users.id, apiTokens.userId))
    .where(and(eq(apiTokens.secretHash, sql.placeholder("key")), isNull(users.disabledAt)))
    .prepare("holder_of_token"),
);

/** Whose it is, unless it was revoked. Looking does not count as a use. */
export async function holderOf(
  db: Db,
  { kind, key }: Credential,
): Promise<{ user: User; lastUsedAt?: Date | null } | null> {
  const [found] = await (kind === "signIn" ? bySignIn(db, key) : byToken(db).execute({ key }));
  return found?.user.name ? { ...found, user: { ...found.user, name: found.user.name } } : null;
}

import { createHmac, randomUUID } from "node:crypto";
import { asc, eq } from "drizzle-orm";
import type { Db } from "../../db";
import { seats, users } from "../../db/schema";
import { checkName } from "../accounts/fields";
import { takeSeat } from "../games/lobby";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { seatNewcomer } from "./admission";
import { RETRY_KEY, RETRY_MS } from "./limits";
import { issueSignInLink } from "./sign-in-links";

export interface GuestRequest {
  code: string;
  name: string;
  retryKey?: string | null | undefined;
}

export interface GuestSeat {
  gameId: string;
  signInToken: string;
}

const KEY = new RegExp(`^[\\w-]{${RETRY_KEY.min},${RETRY_KEY.max}}$`);

/** Makes an account with no email or password, and seats it: both, or neither. */
export function joinAsGuest(services: Services, request: GuestRequest): Promise<GuestSeat> {
  const name = checkName(request.name);
  const id = guestId(services.secret, request);
  return services.transaction(async (tx) => {
    const made = await tx
      .insert(users)
      .values({ id, name, createdAt: services.now() })
      .onConflictDoNothing({ target: users.id })
      .returning({ id: users.id });
    const gameId = await (made.length > 0 ? seatNewcomer : findSeatAgain)(services, tx, id, request.code);
    return { gameId, signInToken: (await issueSignInLink(services, tx, id)).token };
  });
}

/** The same key leads to the same account, and so need not be stored. The id does not give the key away. */
function guestId(secret: string, { code, retryKey }: GuestRequest): string {
  if (typeof retryKey !== "string") return randomUUID();
  if (!KEY.test(retryKey)) throw new Refusal("badRetryKey", "retryKey");
  const hash = createHmac("sha256", secret).update(`guest ${retryKey} ${code}`).digest("hex");
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

/** For a guest whose answer or sign-in was lost on the way. The table may since have filled up or started. */
async function findSeatAgain(services: Services, tx: Db, id: string, code: string): Promise<string> {
  const [user] = await tx.select().from(users).where(eq(users.id, id)).for("no key update");
  const isGuest = user && user.email === null && !user.deletedAt;
  if (!isGuest || services.now().getTime() - user.createdAt.getTime() >= RETRY_MS) {
    throw new Refusal("retryTooLate", "retryKey");
  }
  if (user.disabledAt) throw new Refusal("accountDisabled");
  const [seat] = await tx
    .select({ gameId: seats.gameId })
    .from(seats)
    .where(eq(seats.ownerId, id))
    .orderBy(asc(seats.gameCreatedAt))
    .limit(1);
  return seat?.gameId ?? takeSeat(services, tx, id, code);
}

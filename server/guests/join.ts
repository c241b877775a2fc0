import { createHmac, randomUUID } from "node:crypto";
import { asc, eq } from "drizzle-orm";
import type { Db } from "../../db";
import { seats, users } from "../../db/schema";
import { checkName } from "../accounts/fields";
import { addLink, peekLink } from "../accounts/links";
import { takeSeat } from "../games/lobby";
import { spend } from "../limits/allowance";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { seatNewcomer, signUpsFrom } from "./admission";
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
export function joinAsGuest(services: Services, address: string, request: GuestRequest): Promise<GuestSeat> {
  const name = checkName(request.name);
  const retry = retryToken(request);
  const id = retry ? guestId(services.secret, retry) : randomUUID();
  return services.transaction(async (tx) => {
    const made = await tx
      .insert(users)
      .values({ id, name, createdAt: services.now() })
      .onConflictDoNothing({ target: users.id })
      .returning({ id: users.id });
    const isRetry = made.length === 0;
    if (!isRetry) await spend(services, tx, signUpsFrom(address), "tooManySignUps");
    // The key is kept as a link, so that whatever ends an account's links ends it too.
    if (retry && isRetry) await checkRetry(services, tx, id, retry);
    else if (retry) await addLink(tx, id, "retryJoin", new Date(services.now().getTime() + RETRY_MS), retry);
    const gameId = await (isRetry ? findSeatAgain : seatNewcomer)(services, tx, id, request.code);
    return { gameId, signInToken: (await issueSignInLink(services, tx, id)).token };
  });
}

function retryToken({ code, retryKey }: GuestRequest): string | null {
  if (typeof retryKey !== "string") return null;
  if (!KEY.test(retryKey)) throw new Refusal("badRetryKey", "retryKey");
  return `guest ${retryKey} ${code}`;
}

/** The same key leads to the same account, even when it is sent twice at once. The id does not give the key away. */
function guestId(secret: string, retry: string): string {
  const hash = createHmac("sha256", secret).update(retry).digest("hex");
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

async function checkRetry({ now }: Services, tx: Db, id: string, retry: string): Promise<void> {
  const [user] = await tx.select().from(users).where(eq(users.id, id)).for("no key update");
  if (user?.disabledAt) throw new Refusal("accountDisabled");
  if (user?.email || !(await peekLink(tx, retry, "retryJoin", now()))) throw new Refusal("retryTooLate", "retryKey");
}

/** For a guest whose answer or sign-in was lost on the way. The table may since have filled up or started. */
async function findSeatAgain(services: Services, tx: Db, id: string, code: string): Promise<string> {
  const [seat] = await tx
    .select({ gameId: seats.gameId })
    .from(seats)
    .where(eq(seats.ownerId, id))
    .orderBy(asc(seats.gameCreatedAt))
    .limit(1);
  return seat?.gameId ?? takeSeat(services, tx, id, code);
}

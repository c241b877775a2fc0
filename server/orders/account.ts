import { and, eq, not } from "drizzle-orm";
import { games, seats, users } from "../../db/schema";
import type { Locale } from "../../rules";
import { HABIT_CHOICES, type HabitKind, type Stance } from "../../rules/orders/habits";
import { habitText } from "../../rules/text/habits";
import { holdAccount } from "../accounts/users";
import { lockGame } from "../games/game";
import { resettle } from "../games/play";
import { Refusal } from "../refusal";
import type { Services } from "../services";
import { checkHabits } from "./input";

export interface HabitView {
  kind: HabitKind;
  text: string;
  isOn: boolean;
  percent: number | null;
  isSuggested: boolean;
}

export interface HabitsView {
  choices: HabitView[];
  hasChosen: boolean;
  stance: Stance;
}

export async function viewHabits({ db }: Services, userId: string, locale: Locale): Promise<HabitsView> {
  const [user] = await db
    .select({ habits: users.habits, stance: users.stance })
    .from(users)
    .where(eq(users.id, userId));
  if (!user) throw new Refusal("signedOut");
  const choices = HABIT_CHOICES.map(({ suggested, ...usual }) => {
    const own = user.habits?.find(({ kind }) => kind === usual.kind);
    const shown = { ...usual, ...own };
    const text = habitText(locale, shown);
    return { kind: shown.kind, text, isOn: own !== undefined, percent: shown.percent ?? null, isSuggested: suggested };
  });
  return { choices, hasChosen: user.habits !== null, stance: user.stance };
}

export async function setHabits(services: Services, userId: string, given: readonly unknown[]): Promise<void> {
  await changeAccount(services, userId, { habits: checkHabits(given) });
}

export async function setUsualStance(services: Services, userId: string, stance: Stance): Promise<void> {
  await changeAccount(services, userId, { stance });
}

/** Each game has a transaction of its own, so no two locks are held at once, and a broken game stops nothing. */
async function changeAccount(
  services: Services,
  userId: string,
  change: Pick<typeof users.$inferInsert, "habits" | "stance">,
): Promise<void> {
  await services.transaction(async (tx) => {
    await holdAccount(tx, userId, "no key update");
    await tx.update(users).set(change).where(eq(users.id, userId));
  });
  const running = await services.db
    .select({ id: games.id })
    .from(games)
    .innerJoin(seats, eq(seats.gameId, games.id))
    .where(and(eq(seats.ownerId, userId), not(seats.isOver), eq(games.status, "PLAYING")));
  for (const { id } of running) {
    await services
      .transaction(async (tx) => resettle(services, tx, await lockGame(tx, id)))
      .catch((err) => services.logger.error({ err, gameId: id }, "New habits could not be put to an open prompt"));
  }
}

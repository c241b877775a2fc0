import { HABIT_CHOICES, type Habit, habit } from "../../rules/orders/habits";
import { type Step, steps } from "../../rules/orders/plan";
import { Refusal } from "../refusal";

/** GraphQL's flat inputs may hold a null for each field that does not apply, where the schemas want none. */
function withoutNulls(given: unknown): unknown {
  return JSON.parse(JSON.stringify(given, (_key, value) => value ?? undefined));
}

export function checkSteps(given: readonly unknown[]): Step[] {
  const { data } = steps.safeParse(withoutNulls(given));
  if (!data) throw new Refusal("badOrder", "steps");
  return data;
}

/** In the order of the choices, and each with its percent written out, so that a later default changes nobody's. */
export function checkHabits(given: readonly unknown[]): Habit[] {
  const { data } = habit.array().safeParse(withoutNulls(given));
  const habits = HABIT_CHOICES.flatMap(({ kind, percent: usual }): Habit[] => {
    const chosen = data?.find((each) => each.kind === kind);
    if (!chosen) return [];
    if (usual !== undefined) return [{ kind, percent: chosen.percent ?? usual }];
    return chosen.percent === undefined ? [{ kind }] : [];
  });
  if (habits.length !== data?.length) throw new Refusal("badHabit", "habits");
  return habits;
}

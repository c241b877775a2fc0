"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { useClient } from "urql";
import { useErrorMessage } from "../_api/errors";
import { mutate, type Reply } from "../_api/reply";
import { useResync } from "../_api/use-resync";
import { Alert } from "../_ui/alert";
import { Check } from "../_ui/check";
import { Section } from "../_ui/headings";
import { Percent, StanceChoice } from "./controls";
import { HabitsQuery, SetHabits, SetUsualStance } from "./documents";
import type { Habit, Habits } from "./types";
import { useSaved } from "./use-saved";

type Receive = (reply: Reply<{ habits: Habits }>) => string | undefined;

function Choices({ habits, receive }: { habits: Habits; receive: Receive }): ReactElement {
  const t = useTranslations("orders.habits");
  const client = useClient();
  const list = useSaved(habits.choices, async (choices) => {
    const on = choices.filter(({ isOn }) => isOn).map(({ kind, percent }) => ({ kind, percent }));
    return receive(await mutate(client, SetHabits, { habits: on }));
  });
  const usual = useSaved(habits.stance, async (stance) => receive(await mutate(client, SetUsualStance, { stance })));
  const edit = (index: number, habit: Habit): void => list.change(list.value.with(index, habit));
  return (
    <>
      <ul className="divide-y text-sm">
        {list.value.map((habit, index) => (
          <li key={habit.kind} className="py-1.5">
            <Check checked={habit.isOn} onChange={(isOn) => edit(index, { ...habit, isOn })}>
              {habit.text}
            </Check>
            {habit.isOn && habit.percent !== null && (
              <div className="pl-7.5">
                <Percent
                  label={t("percent")}
                  value={habit.percent}
                  onChange={(percent) => edit(index, { ...habit, percent })}
                />
              </div>
            )}
          </li>
        ))}
      </ul>
      <Alert>{list.problem}</Alert>
      <StanceChoice legend={t("usualStance")} value={usual.value} onChange={usual.change} />
      <Alert>{usual.problem}</Alert>
    </>
  );
}

/** The account's habits and usual stance, each saved as it is changed. */
export function HabitForm({ onSaved }: { onSaved?: () => void }): ReactElement {
  const t = useTranslations();
  const client = useClient();
  const messageOf = useErrorMessage();
  const [habits, setHabits] = useState<Habits>();
  const [problem, setProblem] = useState<string>();

  const load = useCallback(async (): Promise<void> => {
    const { data, error } = await client.query(HabitsQuery, {});
    if (data) setHabits(data.habits);
    setProblem(error && messageOf(error));
  }, [client, messageOf]);
  useEffect(() => void load(), [load]);
  useResync(load);

  const receive: Receive = ({ data, error }) => {
    if (!data) return error && messageOf(error);
    setHabits(data.habits);
    onSaved?.();
  };

  return (
    <div className="grid grid-cols-1 gap-3">
      <p className="text-muted text-sm">{t("orders.habits.text")}</p>
      {habits ? <Choices habits={habits} receive={receive} /> : <Alert>{problem}</Alert>}
      {!habits && !problem && <p className="h-96 text-muted text-sm">{t("common.loading")}</p>}
    </div>
  );
}

export function HabitSettings(): ReactElement {
  const t = useTranslations("orders.habits");
  return (
    <Section title={t("title")} className="panel p-5">
      <HabitForm />
    </Section>
  );
}

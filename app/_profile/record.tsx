import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "../_ui/icon";
import { Bar } from "./bar";
import type { Profile } from "./documents";

const ICONS = { withPeople: "three-friends", botsOnly: "robot-golem" };

export function RecordCard({ kind, record }: { kind: keyof typeof ICONS; record: Profile["record"] }): ReactNode {
  const t = useTranslations("profile");
  const format = useFormatter();
  const { games, won, lost } = record;
  const figures = [
    ["played", format.number(games)],
    ["won", format.number(won)],
    ["lost", format.number(lost)],
    ["winRate", games > 0 ? format.number(won / games, { style: "percent" }) : "–"],
  ] as const;
  return (
    <li className="panel grid grid-cols-1 gap-3 p-4">
      <h3 className="font-semibold">
        <Icon name={ICONS[kind]} className="mr-2 text-brand" />
        {t(kind)}
      </h3>
      <dl className="flex justify-between gap-2">
        {figures.map(([name, figure]) => (
          <div key={name} className="flex flex-col-reverse">
            <dt className="text-sm text-muted">{t(name)}</dt>
            <dd className="text-2xl font-bold tabular-nums">{figure}</dd>
          </div>
        ))}
      </dl>
      <Bar of={games} left={won} />
    </li>
  );
}

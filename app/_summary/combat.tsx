import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Section } from "../_ui/headings";
import { Icon } from "../_ui/icon";
import { Segments } from "../_ui/segments";
import { CombatLines } from "./combat-lines";
import { CombatTable } from "./combat-table";
import { useFinished } from "./finished";
import { Lane } from "./lane";
import { MILESTONE_ICONS } from "./milestones";
import { Plot } from "./plot";
import "./chart.css";
import "./lane.css";

const KINDS = ["MISSION", "DEATH", "REVEAL", "VICTORY"] as const;

function Chart(): ReactNode {
  const t = useTranslations("summary.chart");
  const { seats, summary } = useFinished();
  const [single, setSingle] = useState<number | null>(null);
  const plot = new Plot(summary.roundEnds);
  return (
    <div className="chart">
      <CombatLines plot={plot} single={single} />
      <ul>
        {seats.map(({ index }) => (
          <Lane
            key={index}
            plot={plot}
            seat={index}
            isSingle={single === index}
            onToggle={() => setSingle(single === index ? null : index)}
          />
        ))}
      </ul>
      <ul className="mt-2 flex flex-wrap gap-x-4 gap-y-1.5 border-t pt-3 text-sm">
        {KINDS.filter((kind) => summary.milestones.some((milestone) => milestone.kind === kind)).map((kind) => (
          <li key={kind} className="flex items-center gap-1.5">
            <span className="lane-mark" data-kind={kind}>
              <Icon name={MILESTONE_ICONS[kind]} />
            </span>
            {t(`key.${kind}`)}
          </li>
        ))}
      </ul>
      <p className="mt-2 text-sm text-muted">{t("hint")}</p>
    </div>
  );
}

export function Combat(): ReactNode {
  const t = useTranslations("summary.chart");
  const [view, setView] = useState<"chart" | "table">("chart");
  const options = [
    { value: "chart", label: t("asChart") },
    { value: "table", label: t("asTable") },
  ] as const;
  return (
    <Section title={t("title")} className="grid-cols-[minmax(0,1fr)_auto]! items-center">
      <Segments legend={t("view")} quiet options={options} value={view} onChange={setView} />
      <div className="panel col-span-2 p-3 sm:p-5">{view === "chart" ? <Chart /> : <CombatTable />}</div>
    </Section>
  );
}

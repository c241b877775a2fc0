import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { percent } from "../../rules/odds";
import { Section } from "../_ui/headings";
import type { Luck } from "./documents";
import { useFinished } from "./finished";
import { NotableRoll } from "./notable-roll";
import { PlayerHeading } from "./player";

const TONES = {
  VERY_UNLUCKY: "text-danger",
  UNLUCKY: "text-danger",
  EVEN: "text-muted",
  LUCKY: "text-good",
  VERY_LUCKY: "text-good",
};

/** A bar from the middle, which is average luck, towards the worst or the best that there could be. */
function Gauge({ luck: { percentile, verdict } }: { luck: Luck }): ReactNode {
  const [left, width] = [Math.min(0.5, percentile), Math.abs(percentile - 0.5)].map((share) => `${share * 100}%`);
  return (
    <div aria-hidden className={`relative h-2 rounded-full bg-raised ${TONES[verdict]}`}>
      <span className="absolute inset-y-0 rounded-full bg-current" style={{ left, width }} />
      <span className="absolute -inset-y-1 left-1/2 border-l border-edge" />
    </div>
  );
}

function Tally({ luck: { rolls, wins, expectedWins, overturned, percentile, verdict } }: { luck: Luck }): ReactNode {
  const t = useTranslations("summary.luck");
  const format = useFormatter();
  if (rolls === 0) return <p className="text-sm text-muted">{t("noRolls")}</p>;
  const expected = format.number(expectedWins, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const share = percent(Math.max(percentile, 1 - percentile));
  return (
    <div className="text-sm">
      <p>{t.rich("tally", { rolls, wins, expected, b: (text) => <b>{text}</b> })}</p>
      {verdict !== "EVEN" && <p className="text-muted">{t(percentile > 0.5 ? "above" : "below", { share })}</p>}
      {overturned > 0 && <p className="text-muted">{t("overturned", { count: overturned })}</p>}
    </div>
  );
}

function PlayerLuck({ luck }: { luck: Luck }): ReactNode {
  const t = useTranslations("summary.luck");
  const { seat, rolls, verdict, luckiest, unluckiest } = luck;
  return (
    <li className="grid grid-cols-1 items-center gap-x-8 gap-y-3 p-3 pt-1.5 sm:p-5 sm:py-4 md:grid-cols-2">
      <div className="grid grid-cols-1 gap-2">
        <div className="flex items-center justify-between gap-3">
          <PlayerHeading seat={seat} />
          {rolls > 0 && <p className={`shrink-0 text-sm font-bold ${TONES[verdict]}`}>{t(`verdict.${verdict}`)}</p>}
        </div>
        {rolls > 0 && <Gauge luck={luck} />}
        <Tally luck={luck} />
      </div>
      <div className="grid auto-cols-fr grid-flow-col gap-2 empty:hidden">
        {luckiest && <NotableRoll roll={luckiest} kind="luckiest" />}
        {unluckiest && <NotableRoll roll={unluckiest} kind="unluckiest" />}
      </div>
    </li>
  );
}

export function LuckList(): ReactNode {
  const t = useTranslations("summary.luck");
  const luckiestFirst = useFinished().summary.luck.toSorted((a, b) => b.percentile - a.percentile);
  return (
    <Section title={t("title")}>
      <ol className="panel divide-y">
        {luckiestFirst.map((luck) => (
          <PlayerLuck key={luck.seat} luck={luck} />
        ))}
      </ol>
      <p className="text-sm text-muted">{t("method")}</p>
    </Section>
  );
}

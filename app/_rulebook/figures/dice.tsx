import { useFormatter, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { DEADLY_MARGIN, fightOdds } from "../../../rules/odds";
import { Die, Stat } from "../../_table/cards/symbols";
import { ICONS } from "../../_table/icons";
import type { AreaCard } from "../../_table/types";
import { Icon } from "../../_ui/icon";
import type { Samples } from "../samples";
import { Examples } from "./cards";
import { Figure } from "./figure";

const FACES = [1, 2, 3, 4, 5, 6];
const LEADS = [-4, -2, -1, 0, 1, 2, 4, 6];

export function DieTable({ area }: { area: AreaCard }): ReactElement {
  const t = useTranslations("rulebook.figures.dieTable");
  const format = useFormatter();
  return (
    <Figure title={t("title", { name: area.name })}>
      <ul className="divide-y text-sm">
        {area.dieTable.map(({ from, to, encounters, special }) => (
          <li key={from} className="flex items-center gap-3 py-2">
            <span className="flex w-2/5 shrink-0 flex-wrap gap-1 text-xl">
              {FACES.slice(from - 1, to).map((face) => (
                <Die key={face} face={face} />
              ))}
            </span>
            <span className="grow">
              {(special || encounters > 0) && (
                <Icon name={special ? ICONS.special : ICONS.encounter} className="mr-1.5" />
              )}
              {special ? t("special") : t("result", { count: encounters })}
            </span>
            <span className="text-muted tabular-nums">{format.number((to - from + 1) / 6, { style: "percent" })}</span>
          </li>
        ))}
      </ul>
    </Figure>
  );
}

function Sum({ who, combat, die }: { who: string; combat: number; die: number }): ReactElement {
  return (
    <span className="grid justify-items-center">
      <span className="text-muted text-xs">{who}</span>
      <span className="flex items-center gap-1 whitespace-nowrap">
        <Stat stat="combat" value={combat} /> + <Die face={die} /> = <b>{combat + die}</b>
      </span>
    </span>
  );
}

/** For a party that is 1 behind, these give a win, a tie, a loss and a death. */
const ROLLS = [
  [6, 2],
  [4, 3],
  [2, 3],
  [1, 5],
] as const;

function outcomeOf(margin: number): "won" | "tied" | "lost" | "deadly" {
  if (margin <= 0) return margin < 0 ? "won" : "tied";
  return margin < DEADLY_MARGIN ? "lost" : "deadly";
}

export function WorkedFight({ creature }: Pick<Samples, "creature">): ReactElement {
  const t = useTranslations("rulebook.figures.fight");
  const foe = creature?.strength || 8;
  const own = foe - 1;
  return (
    <Figure title={t("title")}>
      <p className="text-sm">{t("scene", { own, foe })}</p>
      <Examples cards={creature?.strength ? [creature] : []} />
      <ol className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        {ROLLS.map(([mine, theirs]) => {
          const margin = foe + theirs - own - mine;
          return (
            <li
              key={mine}
              className="grid grid-cols-2 content-start gap-y-1.5 rounded-xl bg-raised p-2.5 leading-normal"
            >
              <Sum who={t("you")} combat={own} die={mine} />
              <Sum who={t("foe")} combat={foe} die={theirs} />
              <p className={`col-span-2 text-center font-semibold text-sm ${margin > 0 ? "text-danger" : "text-good"}`}>
                {t(outcomeOf(margin), { margin })}
              </p>
            </li>
          );
        })}
      </ol>
    </Figure>
  );
}

function Chance({ chance, fill }: { chance: number; fill: string }): ReactElement {
  return (
    <td>
      {useFormatter().number(chance, { style: "percent" })}
      <span className="mx-auto mt-1 block h-1 w-4/5 overflow-hidden rounded-full bg-line">
        <span className={`block h-full ${fill}`} style={{ width: `${chance * 100}%` }} />
      </span>
    </td>
  );
}

export function FightChances(): ReactElement {
  const t = useTranslations("rulebook.figures.odds");
  return (
    <Figure title={t("title")}>
      <table className="rule-table table-fixed">
        <thead>
          <tr>
            {(["lead", "creature", "party", "death"] as const).map((column) => (
              <th key={column} scope="col">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LEADS.map((lead) => (
            <tr key={lead}>
              <th scope="row">{lead > 0 ? `+${lead}` : `${lead}`.replace("-", "−")}</th>
              <Chance chance={fightOdds(lead, "creature").win} fill="bg-good" />
              <Chance chance={fightOdds(lead, "party").win} fill="bg-good" />
              <Chance chance={fightOdds(lead, "party").death} fill="bg-danger" />
            </tr>
          ))}
        </tbody>
      </table>
    </Figure>
  );
}

export function WorkedCheck({ speed, over }: { speed: number; over: number }): ReactElement {
  const t = useTranslations("rulebook.figures.check");
  return (
    <Figure title={t("title", { speed, over })}>
      <ul className="grid grid-cols-6 gap-1 text-center">
        {FACES.map((face) => (
          <li key={face} className="grid justify-items-center gap-1 rounded-xl bg-raised py-2 text-xl">
            <Die face={face} />
            <b className="text-base tabular-nums">{speed + face}</b>
            <span className={`font-semibold text-xs ${speed + face > over ? "text-good" : "text-danger"}`}>
              {t(speed + face > over ? "passed" : "failed")}
            </span>
          </li>
        ))}
      </ul>
    </Figure>
  );
}

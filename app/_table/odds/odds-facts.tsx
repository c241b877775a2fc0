import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { percent } from "../../../rules/odds";
import { Icon } from "../../_ui/icon";
import { CardLink } from "../cards/rich-text";
import type { Odds } from "./documents";
import { OddsBar } from "./odds-bar";

export function Fact({ className = "", children }: { className?: string; children: ReactNode }): ReactElement {
  return (
    <>
      <span className={`odds-fact ${className}`}>{children}</span>{" "}
    </>
  );
}

function withDie(total: number, die: number | null): string {
  return die === null ? `${total}` : `${total} + ${die}`;
}

export function Contests({ odds: { contests } }: { odds: Odds }): ReactElement {
  const t = useTranslations("odds");
  return (
    <>
      {contests.map(({ stat, own, against, ownDie, againstDie }, at) => {
        const sides = { own: withDie(own, ownDie), against: withDie(against, againstDie) };
        const name = stat === "SPEED" ? "speed" : "combat";
        // biome-ignore lint/suspicious/noArrayIndexKey: two tasks can be alike, and they never move
        return <Fact key={at}>{at === 0 ? t(name, sides) : t("then", { ...sides, stat: name })}</Fact>;
      })}
    </>
  );
}

/** What the best card in reserve would do, if that shows in whole percents. */
function BestHelp({ odds }: { odds: Odds }): ReactElement | null {
  const t = useTranslations("odds");
  const [help] = odds.helps;
  const shown = (["win", "death"] as const).find((each) => help && percent(help[each]) !== percent(odds[each]));
  if (!help || !shown) return null;
  return (
    <Fact>
      {t.rich(shown === "win" ? "help" : "helpDeath", {
        chance: percent(help[shown], help.unknown),
        b: (chance) => <b>{chance}</b>,
        card: () => <CardLink card={help.card} />,
      })}
    </Fact>
  );
}

interface OddsFactsProps {
  odds: Odds;
  /** How things stand without the touched card. */
  before: Odds | null;
  /** Whether to name the best card in reserve. */
  hasHelp: boolean;
}

export function OddsFacts({ odds, before, hasHelp }: OddsFactsProps): ReactElement {
  const t = useTranslations("odds");
  const { stake, win, draw, lose, death, unknown } = odds;
  if (draw === 1) return <Fact className="font-bold">{t("noWinner")}</Fact>;
  const was = before ? `${percent(before.win, before.unknown)} → ` : "";
  return (
    <>
      <Fact className="font-bold">
        <OddsBar odds={odds} />
        {t(`win.${stake}`, { chance: was + percent(win, unknown) })}
      </Fact>
      {draw > 0 && <Fact>{t("draw", { chance: percent(draw, unknown) })}</Fact>}
      {lose > 0 && lose < 1 && <Fact>{t("lose", { stake, chance: percent(lose, unknown) })}</Fact>}
      {death + unknown > 0 ? (
        <Fact className={death > 0 ? "text-danger" : ""}>
          <Icon name="death-skull" className="mr-1" />
          {t("death", { chance: percent(death, unknown) })}
        </Fact>
      ) : (
        lose > 0 && stake !== "CHECK" && <Fact>{t("safe")}</Fact>
      )}
      {odds.contests.some(({ rival }) => rival !== null) && <Fact className="text-muted">{t("unplayed")}</Fact>}
      {hasHelp && <BestHelp odds={odds} />}
    </>
  );
}

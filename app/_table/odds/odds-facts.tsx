import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { percent } from "../../../rules/odds";
import { CardLink } from "../cards/rich-text";
import type { Odds } from "./documents";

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
    <span className="odds-lead">
      {contests.map(({ stat, own, against, ownDie, againstDie }, at) => {
        const sides = { own: withDie(own, ownDie), against: withDie(against, againstDie) };
        const name = stat === "SPEED" ? "speed" : "combat";
        // biome-ignore lint/suspicious/noArrayIndexKey: two tasks can be alike, and they never move
        return <Fact key={at}>{at === 0 ? t(name, sides) : t("then", { ...sides, stat: name })}</Fact>;
      })}
    </span>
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

/** `before` is how things stand without the touched card. */
export function OddsFacts({ odds, before }: { odds: Odds; before: Odds | null }): ReactElement {
  const t = useTranslations("odds");
  const { stake, win, draw, lose, death, unknown } = odds;
  const byRival = (before ?? odds).contests.some(({ rival }) => rival !== null);
  const was = before ? `${percent(before.win, before.unknown)} → ` : "";
  return (
    <>
      <Fact className="font-bold">
        {draw === 1 ? t("noWinner") : t(`win.${stake}`, { chance: was + percent(win, unknown) })}
      </Fact>
      {draw > 0 && draw < 1 && <Fact>{t("draw", { chance: percent(draw, unknown) })}</Fact>}
      {lose > 0 && lose < 1 && <Fact>{t("lose", { stake, chance: percent(lose, unknown) })}</Fact>}
      {death + unknown > 0 ? (
        <Fact className={death > 0 ? "text-danger" : ""}>{t("death", { chance: percent(death, unknown) })}</Fact>
      ) : (
        stake !== "CHECK" && <Fact>{t(byRival ? "safeAgainstRival" : "safe")}</Fact>
      )}
      {byRival && <Fact className="text-muted">{t("unplayed")}</Fact>}
      <BestHelp odds={odds} />
    </>
  );
}

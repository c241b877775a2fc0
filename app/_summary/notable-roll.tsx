import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { percent } from "../../rules/odds";
import { Die } from "../_table/cards/symbols";
import { cardOf, useShelf } from "../_table/scene";
import type { Roll } from "./documents";
import { momentPath, seatAt, useFinished } from "./finished";

function Deed({ roll: { rival, card: id, result } }: { roll: Roll }): ReactNode {
  const t = useTranslations("summary.luck");
  const game = useFinished();
  const shelf = useShelf();
  if (rival !== null) return t(`fight.${result}`, { foe: seatAt(game, rival).name });
  if (id === null) return t(result === "WON" ? "passed" : "failed");
  const card = cardOf(shelf, id);
  const isCreature = "creatureKind" in card && card.creatureKind !== null;
  return t(`fight.${result}`, { foe: isCreature ? card.name : t("foeOf", { card: card.name }) });
}

/** A player's best or worst roll, which leads to its moment. */
export function NotableRoll({ roll, kind }: { roll: Roll; kind: "luckiest" | "unluckiest" }): ReactNode {
  const t = useTranslations("summary.luck");
  const { round, line, value, die, against, againstDie, win, result, outcome } = roll;
  const score = t.rich(againstDie === null ? "checkScore" : "score", {
    value,
    against,
    sum: (parts) => <span className="whitespace-nowrap">{parts}</span>,
    own: () => <Die face={die} />,
    other: () => <Die face={againstDie} />,
  });
  return (
    <Link
      href={momentPath(useFinished(), line)}
      prefetch={false}
      className="grid grid-cols-1 content-start gap-1 rounded-xl border p-2.5 text-[13px] wrap-anywhere hover:bg-raised"
    >
      <span className={`text-xs font-semibold ${kind === "luckiest" ? "text-good" : "text-danger"}`}>{t(kind)}</span>
      <span className="link text-sm font-semibold">
        <Deed roll={roll} />
      </span>
      <span>{score}</span>
      {outcome !== result && <span>{t("turned")}</span>}
      <span className="text-xs text-muted">{t("when", { round, chance: percent(win) })}</span>
    </Link>
  );
}

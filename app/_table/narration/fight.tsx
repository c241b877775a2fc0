import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SeatAvatar } from "../board/seat-avatar";
import { Art } from "../cards/art";
import { CardLink } from "../cards/rich-text";
import { Die, Stat } from "../cards/symbols";
import { cardOf, nameOf, useScene } from "../scene";
import type { Fight } from "../types";

function Side({ fighter: { seat, card, combat, die } }: { fighter: Fight["attacker"] }): ReactElement {
  const scene = useScene();
  return (
    <div className="grid min-w-0 flex-1 grid-cols-1 gap-1 lg:gap-2">
      <p className="flex items-center justify-center gap-1.5 font-semibold text-sm lg:text-base">
        {seat !== null && (
          <>
            <SeatAvatar seat={seat} />
            <span className="truncate">{nameOf(scene, seat)}</span>
          </>
        )}
        {seat === null && card !== null && (
          <>
            <Art card={cardOf(scene, card)} className="size-6 shrink-0 rounded-full" />
            <CardLink card={card} />
          </>
        )}
      </p>
      <p className="flex items-center justify-center gap-[0.25em] whitespace-nowrap text-lg lg:text-xl">
        <Stat stat="combat" value={combat} />
        <span className="text-muted">+</span>
        <Die face={die} />
        {die !== null && (
          <>
            <span className="text-muted">=</span>
            <b>{combat + die}</b>
          </>
        )}
      </p>
    </div>
  );
}

export function FightPanel({ fight }: { fight: Fight }): ReactElement {
  const t = useTranslations("table.fight");
  return (
    <section aria-label={t("label")} className="fight">
      <Side fighter={fight.attacker} />
      <span className="font-bold font-display text-danger lg:text-xl">{t("versus")}</span>
      <Side fighter={fight.defender} />
    </section>
  );
}

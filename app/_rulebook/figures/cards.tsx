import { type Messages, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { CardFace } from "../../_table/cards/card-face";
import { TableCard } from "../../_table/cards/table-card";
import { ICONS } from "../../_table/icons";
import type { Card } from "../../_table/types";
import { Points } from "../points";
import { Figure } from "./figure";

type Anatomies = Messages["rulebook"]["anatomy"];

const PARTS: { [Kind in keyof Anatomies]: Record<Exclude<keyof Anatomies[Kind], "title">, string> } = {
  character: { combat: ICONS.combat, speed: ICONS.speed, skills: ICONS.KI, ability: ICONS.log },
  advantage: { timing: ICONS.waiting, type: ICONS.KI, effect: ICONS.log },
  area: { level: "diamonds", kind: ICONS.place, trade: ICONS.trade, die: ICONS.encounter, rewards: ICONS.draw },
  mission: { where: ICONS.place, steps: "boot-prints", bonus: ICONS.won },
};

/** A card beside a key to its parts. The key stands alone if there is no card. */
export function Anatomy({ kind, card }: { kind: keyof Anatomies; card?: Card }): ReactElement {
  const t = useTranslations("rulebook.anatomy");
  const points = Object.entries(PARTS[kind]).map(([part, icon]) => {
    const key = `${kind}.${part}` as "area.level";
    return { icon, title: t(`${key}.title`), text: t(`${key}.text`) };
  });
  return (
    <Figure title={t(`${kind}.title`)}>
      <div className="flex items-center gap-x-6 gap-y-4 max-sm:flex-col">
        {card && (
          <div className="w-72 shrink-0">
            <CardFace card={card} size="large" />
          </div>
        )}
        <Points points={points} className="w-full" />
      </div>
    </Figure>
  );
}

export function Conditions({ card }: { card: Card }): ReactElement {
  const t = useTranslations("rulebook.figures.conditions");
  return (
    <Figure title={t("title")}>
      <ul className="mx-auto grid w-full max-w-md grid-cols-3 gap-2 sm:gap-5">
        {([undefined, "exhausted", "nullified"] as const).map((condition) => (
          <li key={condition ?? "ready"} className="grid grid-cols-1 grid-rows-[11.5rem_auto] gap-2">
            <CardFace card={card} size="small" condition={condition} />
            <p className="text-center text-muted text-xs">{t(condition ?? "ready")}</p>
          </li>
        ))}
      </ul>
    </Figure>
  );
}

/** Those of the cards that the set has, each of which opens large. */
export function Examples({ cards }: { cards: (Card | undefined)[] }): ReactElement {
  return (
    <div className="flex flex-wrap gap-3 empty:hidden">
      {cards.map(
        (card) => card && <TableCard key={card.id} id={card.id} size="wide" className="max-w-md flex-[1_1_17rem]" />,
      )}
    </div>
  );
}

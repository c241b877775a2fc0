import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { fightOdds } from "../../rules/odds";
import { cardsIn, type Samples } from "../_rulebook/samples";
import { DieBar, Rewards } from "../_table/cards/area-facts";
import { Art } from "../_table/cards/art";
import { CardsProvider } from "../_table/cards/provider";
import { Level } from "../_table/cards/symbols";
import { TableCard } from "../_table/cards/table-card";
import type { AreaCard } from "../_table/types";
import { Icon } from "../_ui/icon";

const FAN = ["-rotate-4 translate-y-2", "-rotate-1", "rotate-1 max-sm:hidden", "rotate-4 translate-y-2"];

function Place({ area, children }: { area: AreaCard; children?: ReactNode }): ReactElement {
  return (
    <div className="@container/tile min-w-0 flex-1 overflow-hidden rounded-xl border bg-panel text-xs shadow-md">
      <Art card={area} className="h-20 sm:h-26">
        <span className="absolute inset-x-2 top-1.5 flex h-5 items-center justify-between gap-2">
          <Level level={area.level} />
          {children}
        </span>
      </Art>
      <div className="grid grid-cols-1 gap-1 p-2">
        <p className="truncate font-bold font-display text-sm">{area.name}</p>
        <DieBar card={area} />
        <Rewards card={area} />
      </div>
    </div>
  );
}

function Question({ area, creature, foe }: { area: string; creature: string; foe: number }): ReactElement {
  const t = useTranslations("welcome.table");
  const own = foe + 1;
  const { win } = fightOdds(own - foe, "creature");
  return (
    <div className="rounded-xl border border-edge bg-panel px-3 py-2">
      <p className="font-bold text-sm">{t("question", { area, creature })}</p>
      <p className="mt-0.5 flex items-center gap-2 text-[13px] text-muted">
        <span className="h-2 w-20 shrink-0 overflow-hidden rounded-full bg-danger">
          <span className="block h-full border-panel border-r-2 bg-good" style={{ width: `${win * 100}%` }} />
        </span>
        {t("odds", { own, foe, win })}
      </p>
    </div>
  );
}

/** One decision as the table puts it, with real cards. Nothing, if there are none to show. */
export function SmallTable({ samples }: { samples: Samples }): ReactElement | null {
  const t = useTranslations("welcome.table");
  const { area, otherArea, creature, character, legend, advantage, trap } = samples;
  if (!area) return null;
  const hand = { character, legend, trap, advantage };
  return (
    <figure aria-label={t("label")} className="mx-auto w-full max-w-lg">
      <div className="grid grid-cols-1 gap-3 rounded-3xl border bg-raised p-3 pb-6 shadow-xl sm:p-4 sm:pb-7">
        <div className="flex gap-3">
          {otherArea && <Place area={otherArea} />}
          <Place area={area}>
            {creature && (
              <span className="flex h-5 items-center gap-1 rounded-full bg-black/75 px-2 font-bold text-[#ffb4a6]">
                <Icon name={creature.icon} label={creature.name} /> {creature.strength}
              </span>
            )}
          </Place>
        </div>
        {creature?.strength && <Question area={area.name} creature={creature.name} foe={creature.strength} />}
        <CardsProvider cards={cardsIn(hand)}>
          <div className="flex justify-center gap-1.5">
            {cardsIn(hand).map(({ id }, place) => (
              <TableCard key={id} id={id} className={`h-46 w-29 min-w-0 ${FAN[place]}`} />
            ))}
          </div>
        </CardsProvider>
      </div>
      <figcaption className="mt-2 text-center text-muted text-xs">{t("touch")}</figcaption>
    </figure>
  );
}

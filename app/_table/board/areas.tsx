import { useTranslations } from "next-intl";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import { Icon } from "../../_ui/icon";
import { DieBar, Rewards } from "../cards/area-facts";
import { Art, tint } from "../cards/art";
import { Level } from "../cards/symbols";
import { missionsOf, slotKey } from "../choice/slots";
import { Touchable } from "../choice/touchable";
import { ICONS } from "../icons";
import { areasFor, cardOf, nameOf, useCard, useScene } from "../scene";
import type { Area } from "../types";
import { SeatAvatar } from "./seat-avatar";

/** A narrow tile keeps such text for screen readers alone. */
const WIDE_ONLY = "truncate @max-[15rem]/tile:sr-only";
const THREAT = "text-[#ffb4a6]";

function Badge({ icon, tone = "", children }: { icon: string; tone?: string; children: ReactNode }): ReactElement {
  return (
    <span className={`flex h-5 min-w-6.5 overflow-hidden items-center gap-1 rounded-full bg-page/85 px-1.5 ${tone}`}>
      <Icon name={icon} className="size-3.5" />
      {children}
    </span>
  );
}

function Threats({ area: { guardian, traps } }: { area: Area }): ReactElement {
  const t = useTranslations("table.area");
  const scene = useScene();
  const known = guardian?.card ? cardOf(scene, guardian.card) : null;
  const [trap] = traps;
  const crowded = guardian && trap;
  return (
    <span className="ml-auto flex max-w-[70%] shrink-0 gap-0.5">
      {trap && (
        <Badge icon={ICONS.trap} tone={THREAT}>
          <span className={crowded ? "sr-only" : WIDE_ONLY}>
            {traps.length > 1
              ? t("traps")
              : t(trap.owner === scene.mine?.seat ? "yourTrap" : "trap", { name: nameOf(scene, trap.owner) })}
          </span>
          {traps.length > 1 && <b>×{traps.length}</b>}
        </Badge>
      )}
      {guardian && !known && (
        <Badge icon={ICONS.faceDown}>
          <span className={crowded ? WIDE_ONLY : "truncate"}>{t("guardian")}</span>
        </Badge>
      )}
      {known && (
        <Badge icon={known.icon} tone={THREAT}>
          <span className={WIDE_ONLY}>{known.name}</span>
          <b>{known.__typename === "EncounterCard" && known.strength}</b>
        </Badge>
      )}
    </span>
  );
}

function AreaTile({ area }: { area: Area }): ReactElement | null {
  const t = useTranslations("table.area");
  const scene = useScene();
  const { table, mine, open } = scene;
  const card = useCard(area.card);
  if (card.__typename !== "AreaCard") return null;
  const fits = (mission: string): boolean => areasFor(cardOf(scene, mission), mine).includes(card.id);
  const forFinal = table.finalMission !== null && fits(table.finalMission);
  const [mission, ...others] = (mine ? missionsOf(mine) : [])
    .filter((id) => id !== table.finalMission && fits(id))
    .map((id) => cardOf(scene, id));
  return (
    <Touchable
      slotKey={slotKey("areas", card.id)}
      name={card.name}
      onOpen={() => open({ card: card.id })}
      className="area-tile @container/tile"
      style={tint(card)}
    >
      <div className="order-2 grid grid-cols-1 gap-1 px-2 py-1.5 @min-[15rem]/tile:px-2.5 text-xs">
        <div className="flex min-w-0 items-center justify-between gap-1">
          <h3 className="truncate font-bold font-display @min-[15rem]/tile:text-[15px] text-[13px] leading-tight">
            {card.name}
          </h3>
          {card.trade && (
            <span className="flex shrink-0 items-center gap-1" title={t("trade")}>
              <Icon name={ICONS.trade} className="size-4" />
              <span className={WIDE_ONLY}>{t("trade")}</span>
            </span>
          )}
        </div>
        <DieBar card={card} />
        <Rewards card={card} />
      </div>
      <Art card={card} className="min-h-(--art) flex-1 rounded-t-[11px] text-[11px] @min-[15rem]/tile:text-xs">
        <span className="absolute inset-x-1.5 top-1 flex h-5 items-center gap-1.5">
          <Level level={card.level} />
          <span className="truncate capitalize [text-shadow:0_0_3px_#000,0_1px_2px_#000]">
            {card.areaKinds.join(" · ")}
          </span>
          <Threats area={area} />
        </span>
        <span className="absolute inset-x-1.5 bottom-1 flex items-end justify-between gap-1">
          <span className="flex min-w-0 gap-0.5">
            {forFinal && (
              <Badge icon={ICONS.final} tone="text-[#ffb3c7]">
                <span className="truncate">{t("final")}</span>
              </Badge>
            )}
            {mission && (
              <Badge icon={mission.icon} tone="text-[#a6ecbc]">
                {others.map(({ id, icon }) => (
                  <Icon key={id} name={icon} className="size-3.5" />
                ))}
                <span className={forFinal ? WIDE_ONLY : "truncate"}>{t("mission", { count: others.length + 1 })}</span>
              </Badge>
            )}
          </span>
          <span className="flex shrink-0 -space-x-1">
            {table.parties
              .filter((party) => party.area === card.id)
              .map(({ seat }) => (
                <span key={seat} className="relative flex">
                  <SeatAvatar seat={seat} />
                  <span className="sr-only">{nameOf(scene, seat)}</span>
                </span>
              ))}
          </span>
        </span>
      </Art>
    </Touchable>
  );
}

export function Areas(): ReactElement {
  const { areas } = useScene().table;
  // On a desktop the areas take two rows at most, and narrow as they grow in number.
  const grid: CSSProperties & { "--columns": number } = {
    "--columns": areas.length <= 3 ? areas.length : Math.max(areas.length > 4 ? 3 : 2, Math.ceil(areas.length / 2)),
  };
  return (
    <div className="area-grid" data-compact={areas.length > 6 || undefined} style={grid}>
      {areas.map((area) => (
        <AreaTile key={area.card} area={area} />
      ))}
    </div>
  );
}

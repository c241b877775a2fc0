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

function Badge({ icon, tone = "", children }: { icon: string; tone?: string; children: ReactNode }): ReactElement {
  return (
    <span className={`flex max-w-full items-center gap-1 rounded-full bg-page/85 px-1.5 py-px ${tone}`}>
      <Icon name={icon} className="size-3.5" />
      <span className="truncate">{children}</span>
    </span>
  );
}

const THREAT = "text-[#ffb4a6]";

function Threats({ area: { guardian, traps } }: { area: Area }): ReactElement {
  const t = useTranslations("table.area");
  const scene = useScene();
  const known = guardian?.card ? cardOf(scene, guardian.card) : null;
  const strength = known?.__typename === "EncounterCard" ? known.strength : null;
  const [trap] = traps;
  return (
    <>
      {guardian && !known && <Badge icon={ICONS.faceDown}>{t("guardian")}</Badge>}
      {known && (
        <Badge icon={known.icon} tone={THREAT}>
          <b>{strength}</b> {known.name}
        </Badge>
      )}
      {trap && (
        <Badge icon={ICONS.trap} tone={THREAT}>
          {traps.length > 1
            ? `${t("traps")} ×${traps.length}`
            : t(trap.owner === scene.mine?.seat ? "yourTrap" : "trap", { name: nameOf(scene, trap.owner) })}
        </Badge>
      )}
    </>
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
  const forMission = mine !== undefined && missionsOf(mine).some((id) => id !== table.finalMission && fits(id));
  return (
    <Touchable
      slotKey={slotKey("areas", card.id)}
      name={card.name}
      onOpen={() => open({ card: card.id })}
      className="area-tile @container/tile"
      style={tint(card)}
    >
      <div className="order-2 grid gap-1 px-2 py-1.5 @min-[15rem]/tile:px-2.5 text-xs">
        <div className="flex min-w-0 items-baseline gap-2">
          <h3 className="truncate font-bold font-display @min-[15rem]/tile:text-[15px] text-[13px] leading-tight">
            {card.name}
          </h3>
        </div>
        <DieBar card={card} />
        <Rewards card={card} />
      </div>
      <Art card={card} className="min-h-(--art) flex-1 rounded-t-[11px] text-[11px] @min-[15rem]/tile:text-xs">
        <span className="absolute inset-1.5 flex flex-col justify-between">
          <span className="flex items-start justify-between gap-1">
            <span className="grid shrink-0 gap-0.5 [text-shadow:0_1px_3px_#000]">
              <Level level={card.level} />
              <span className="capitalize leading-tight">{card.areaKinds.join(" · ")}</span>
            </span>
            <span className="-ml-12 flex min-w-0 max-w-[72%] flex-col items-end gap-0.5">
              <Threats area={area} />
              {card.trade && <Badge icon={ICONS.trade}>{t("trade")}</Badge>}
            </span>
          </span>
        </span>
        <span className="absolute inset-x-1.5 bottom-1.5 flex items-end justify-between gap-1">
          <span className="flex min-w-0 flex-col items-start gap-0.5">
            {forFinal && (
              <Badge icon={ICONS.final} tone="text-[#ffb3c7]">
                {t("final")}
              </Badge>
            )}
            {forMission && (
              <Badge icon={ICONS.mission} tone="text-[#a6ecbc]">
                {t("mission")}
              </Badge>
            )}
          </span>
          <span className="flex -space-x-1.5">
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

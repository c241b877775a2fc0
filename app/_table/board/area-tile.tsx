import { useFormatter, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import { DieBar, Rewards } from "../cards/area-facts";
import { Art, tint } from "../cards/art";
import { Level } from "../cards/symbols";
import { slotKey } from "../choice/slots";
import { Touchable } from "../choice/touchable";
import { ICONS } from "../icons";
import { nameOf, useCard, useScene } from "../scene";
import type { Area, AreaCard } from "../types";
import { Badge, useMarks } from "./area-marks";
import { Labelled } from "./labelled";
import { SeatAvatar } from "./seat-avatar";

function Facts({ card }: { card: AreaCard }): ReactElement {
  const t = useTranslations("table.area");
  return (
    <div className="area-facts">
      <h3 className="area-name">{card.name}</h3>
      <p className="area-kinds">
        <span className="truncate capitalize">{card.areaKinds.join(" · ")}</span>
        {card.trade && (
          <span className="flex shrink-0 items-center gap-1 text-text">
            <Icon name={ICONS.trade} />
            {t("trade")}
          </span>
        )}
      </p>
      <DieBar card={card} />
      <Rewards card={card} />
    </div>
  );
}

export function AreaTile({ area }: { area: Area }): ReactElement | null {
  const t = useTranslations("table");
  const format = useFormatter();
  const scene = useScene();
  const card = useCard(area.card);
  const marks = useMarks(area);
  if (card.__typename !== "AreaCard") return null;
  const seats = scene.table.parties.filter((party) => party.area === card.id).map(({ seat }) => seat);
  const here =
    seats.length > 0 && t("area.occupants", { names: format.list(seats.map((seat) => nameOf(scene, seat))) });
  const state = [t("card.level", { level: card.level }), ...marks.map(({ spoken, text }) => spoken ?? text), here];
  // The first threat has the top corner to itself.
  const threat = marks.find(({ kind }) => kind === "guardian" || kind === "trap");
  return (
    <Labelled label={state.filter(Boolean).join("; ")} className="area" data-area={card.id}>
      <Touchable
        slotKey={slotKey("areas", card.id)}
        name={card.name}
        onOpen={() => scene.open({ card: card.id })}
        className="area-tile"
        style={tint(card)}
      >
        <Facts card={card} />
        <div className="area-scene">
          <Art card={card} className="absolute inset-0 rounded-t-[11px]" />
          <p>
            <span className="area-level">
              <Level level={card.level} />
            </span>
            {threat && <Badge mark={threat} />}
          </p>
          <p data-crowd={seats.length > 2 || undefined}>
            {marks.map((mark) => mark !== threat && <Badge key={mark.kind} mark={mark} />)}
            {here && (
              <span role="img" aria-label={here} className="area-tokens">
                {seats.map((seat) => (
                  <span key={seat} data-token={seat}>
                    <SeatAvatar seat={seat} className="" />
                  </span>
                ))}
              </span>
            )}
          </p>
        </div>
      </Touchable>
    </Labelled>
  );
}

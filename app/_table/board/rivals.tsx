import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SeatClock } from "../../_clocks/seat-clock";
import { BotTag } from "../../_games/bot-level";
import { Icon } from "../../_ui/icon";
import { Art } from "../cards/art";
import { conditionOf } from "../cards/card-face";
import { Stat } from "../cards/symbols";
import { slotKey } from "../choice/slots";
import { Touchable } from "../choice/touchable";
import { ICONS } from "../icons";
import { nameOf, useCard, useScene } from "../scene";
import type { Party, PartyCharacter } from "../types";
import { MissionTally, Place, Whereabouts } from "./party-facts";
import { SeatAvatar } from "./seat-avatar";

function Portrait({ character }: { character: PartyCharacter }): ReactElement {
  const t = useTranslations("table.card");
  const card = useCard(character.card);
  const condition = conditionOf(character);
  return (
    <li className="portrait" data-condition={condition}>
      <Art card={card} className="size-7 rounded-md" />
      <span className="sr-only">
        {card.name} {condition && t(condition)}
      </span>
    </li>
  );
}

function Rival({ party, awaited }: { party: Party; awaited: boolean }): ReactElement {
  const t = useTranslations("table.party");
  const scene = useScene();
  const { seat } = party;
  const name = nameOf(scene, seat);
  return (
    <Touchable
      slotKey={slotKey("rivals", seat)}
      name={name}
      onOpen={() => scene.open({ seat })}
      className={`@container min-w-0 rounded-xl border bg-panel ${awaited ? "border-text/60" : "border-line"}`}
    >
      <div className="grid grid-cols-1 gap-1 @min-[10rem]:px-2.5 p-1.5 @min-[10rem]:text-sm text-[13px]">
        <div className="flex min-w-0 items-center @min-[10rem]:gap-1.5 gap-1">
          <SeatAvatar seat={seat} />
          <h3 className="min-w-0 truncate font-semibold">{name}</h3>
          <BotTag level={scene.seats.find(({ index }) => index === seat)?.botLevel} className="@max-[19rem]:hidden" />
          <span className="@max-[10rem]:absolute pointer-events-none -top-2 right-1.5 z-1 flex shrink-0 items-center gap-0.5 rounded-full bg-panel px-1">
            {awaited && <Icon name={ICONS.waiting} className="size-3.5" />}
            <Place seat={seat} />
          </span>
          <span className="@max-[13rem]:sr-only ml-auto grid min-w-0 shrink-[9] text-xs">
            {awaited ? <span className="truncate">{t("awaited")}</span> : <Whereabouts party={party} />}
          </span>
        </div>
        <div className="flex items-center justify-between gap-1">
          <ul className="@min-[13rem]:flex hidden min-h-7 gap-0.5">
            {party.characters.map((character) => (
              <Portrait key={character.card} character={character} />
            ))}
          </ul>
          <p className="@min-[19rem]:flex grid grid-cols-[auto_auto] @min-[6rem]:gap-x-2.5 gap-x-0.5 @max-[19rem]:text-xs @max-[6rem]:text-[11px]">
            <Stat stat="combat" value={party.combat.value} />
            <Stat stat="speed" value={party.speed.value} />
            <Stat stat="hand" value={party.handSize} />
            <MissionTally party={party} />
          </p>
        </div>
        <SeatClock
          seat={seat}
          className="justify-between text-xs @max-[10rem]:text-[11px] @max-[6rem]:-mx-0.5 @max-[6rem]:text-[10px] @max-[6rem]:tracking-tight"
        />
      </div>
    </Touchable>
  );
}

export function Rivals({ waitingOn }: { waitingOn: number[] }): ReactElement {
  const t = useTranslations("table.party");
  const { table, mine } = useScene();
  return (
    <section aria-labelledby="rivals" className="grid auto-cols-fr grid-flow-col gap-1.5 lg:gap-2.5">
      <h2 id="rivals" className="sr-only">
        {t("rivals")}
      </h2>
      {table.parties
        .filter((party) => party !== mine)
        .map((party) => (
          <Rival key={party.seat} party={party} awaited={waitingOn.includes(party.seat)} />
        ))}
    </section>
  );
}

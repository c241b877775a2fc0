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
import { useWide } from "../use-wide";
import { Holdings } from "./holdings";
import { Labelled } from "./labelled";
import { MissionTally, Place, usePartySummary, Whereabouts } from "./party-facts";
import { SeatAvatar } from "./seat-avatar";
import { statusOf } from "./status";

function Portrait({ character }: { character: PartyCharacter }): ReactElement {
  const t = useTranslations("table.card");
  const card = useCard(character.card);
  const condition = conditionOf(character);
  return (
    <li className="rival-face" data-condition={condition}>
      <Art card={card} className="size-full rounded-[22%]" />
      <span className="sr-only">
        {card.name} {condition && t(condition)}
      </span>
    </li>
  );
}

function Rival({ party, awaited }: { party: Party; awaited: boolean }): ReactElement {
  const t = useTranslations("table.party.status");
  const scene = useScene();
  const { seat } = party;
  const name = nameOf(scene, seat);
  const status = statusOf(scene.table, party, scene.mine?.seat, awaited);
  // At set-up there is no party to tell of yet, and the first choice needs the room.
  const hasParty = scene.table.phase !== "SETUP";
  const showsCards = useWide() && (!scene.mine || party.hand !== null);
  return (
    <Labelled label={usePartySummary(party)} className="rival" data-seat={seat} data-status={status}>
      <Touchable
        slotKey={slotKey("rivals", seat)}
        name={name}
        onOpen={() => scene.open({ seat })}
        className="rival-box"
      >
        <div className="rival-who">
          <SeatAvatar seat={seat} className="" />
          <h3 className="min-w-0 truncate font-semibold">{name}</h3>
        </div>
        <Place seat={seat} />
        <p className="rival-status">
          {(status === "moved" || status === "done" || status === "ready") && (
            <Icon name={ICONS.done} className="mr-1 size-[0.8em] align-baseline" />
          )}
          {status && t(status)}
        </p>
        {hasParty && (
          <>
            <p className="rival-stats">
              <Stat stat="combat" value={party.combat.value} />
              <Stat stat="speed" value={party.speed.value} />
              <Stat stat="hand" value={party.handSize} />
              <MissionTally party={party} />
            </p>
            <ul className="rival-faces">
              {party.characters.map((character) => (
                <Portrait key={character.card} character={character} />
              ))}
            </ul>
          </>
        )}
        <div className="rival-clock">
          {hasParty && !party.resting && !party.lostTurn && <Whereabouts party={party} />}
          <BotTag level={scene.seats.find(({ index }) => index === seat)?.botLevel} />
          <SeatClock seat={seat} />
        </div>
      </Touchable>
      {showsCards && <Holdings party={party} />}
    </Labelled>
  );
}

export function Rivals({ waitingOn }: { waitingOn: number[] }): ReactElement {
  const t = useTranslations();
  const { table, mine } = useScene();
  return (
    <section aria-labelledby="rivals" className="table-rivals">
      <h2 id="rivals" className="sr-only">
        {t(mine ? "table.party.rivals" : "spectators.board.parties")}
      </h2>
      {table.parties
        .filter((party) => party !== mine)
        .map((party) => (
          <Rival key={party.seat} party={party} awaited={waitingOn.includes(party.seat)} />
        ))}
    </section>
  );
}

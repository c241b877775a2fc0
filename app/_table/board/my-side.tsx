import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SeatClock } from "../../_clocks/seat-clock";
import { conditionOf } from "../cards/card-face";
import { Stat } from "../cards/symbols";
import { TableCard } from "../cards/table-card";
import { keyed, slotKey } from "../choice/slots";
import { Touchable } from "../choice/touchable";
import { useScene } from "../scene";
import type { Party } from "../types";
import { MissionChips, Place, StandingChips, Whereabouts } from "./party-facts";
import { SeatAvatar } from "./seat-avatar";

export function MySummary({ party }: { party: Party }): ReactElement {
  const t = useTranslations("table");
  const { open } = useScene();
  return (
    <div className="my-summary">
      <Touchable
        name={t("party.details")}
        onOpen={() => open({ seat: party.seat })}
        className="col-span-full flex min-h-11 flex-wrap items-center gap-x-1.5 rounded-lg"
      >
        <SeatAvatar seat={party.seat} />
        <h2 className="font-semibold text-sm">{t("you")}</h2>
        <span className="ml-auto flex gap-2 text-lg leading-none">
          <Stat stat="combat" value={party.combat.value} />
          <Stat stat="speed" value={party.speed.value} />
        </span>
        <span className="flex w-full gap-2">
          <Place seat={party.seat} />
          <Whereabouts party={party} />
          <SeatClock seat={party.seat} className="ml-auto shrink-0 text-xs" />
        </span>
      </Touchable>
      <MissionChips party={party} offered />
      <div className="my-standing">
        <StandingChips party={party} offered />
      </div>
    </div>
  );
}

export function MyCharacters({ party }: { party: Party }): ReactElement {
  const t = useTranslations("table.party");
  return (
    <ul aria-label={t("characters")} className="card-row" style={{ flexBasis: rowWidth(party.characters.length) }}>
      {party.characters.map((character) => (
        <li key={character.card}>
          <TableCard
            id={character.card}
            slotKey={slotKey("party", character.card)}
            condition={conditionOf(character)}
          />
        </li>
      ))}
      {party.characters.length === 0 && <li className="card-gap">{t("noCharacters")}</li>}
    </ul>
  );
}

export function MyHand({ party }: { party: Party }): ReactElement {
  const t = useTranslations("table.party");
  return (
    <ul
      aria-label={t("hand", { size: party.handSize, limit: party.handLimit })}
      className="card-row"
      style={{ flexBasis: rowWidth(party.handSize) }}
    >
      {keyed("hand", party.hand ?? []).map(({ card, key }) => (
        <li key={key}>
          <TableCard id={card} slotKey={key} />
        </li>
      ))}
      {party.handSize === 0 && <li className="card-gap">{t("emptyHand")}</li>}
    </ul>
  );
}

/** Party and hand share one row on a desktop, and shrink in step so that their cards stay the same width. */
function rowWidth(cards: number): string {
  return `${Math.max(cards, 1) * 8.75}rem`;
}

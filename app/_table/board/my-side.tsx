import { useTranslations } from "next-intl";
import type { ComponentProps, CSSProperties, ReactElement } from "react";
import { SeatClock } from "../../_clocks/seat-clock";
import { conditionOf } from "../cards/card-face";
import { Stat } from "../cards/symbols";
import { CardChip, TableCard } from "../cards/table-card";
import { keyed, missionsOf, slotKey, standingOf } from "../choice/slots";
import { Touchable } from "../choice/touchable";
import { useCard, useScene } from "../scene";
import type { Party, PartyCharacter } from "../types";
import { useWide } from "../use-wide";
import { Labelled } from "./labelled";
import { PartyCards } from "./parties";
import { MissionChips, MissionTally, Place, StandingChips, usePartySummary, Whereabouts } from "./party-facts";
import { SeatAvatar } from "./seat-avatar";
import { useWidth } from "./use-width";

/** In pixels: the summary with the row's padding, and the narrowest card that still reads well with its gap. */
const SUMMARY_WIDTH = 240;
const CARD_WIDTH = 104;

function Summary({ party }: { party: Party }): ReactElement {
  const t = useTranslations("table");
  const { open } = useScene();
  return (
    <div className="my-summary" data-chips={missionsOf(party).length + standingOf(party).length}>
      <Labelled label={usePartySummary(party)} className="col-span-full" data-seat={party.seat}>
        <Touchable name={t("party.details")} onOpen={() => open({ seat: party.seat })} className="my-totals">
          <span className="flex items-center gap-1.5">
            <SeatAvatar seat={party.seat} />
            <b className="font-semibold text-sm">{t("you")}</b>
            <Place seat={party.seat} />
            <span className="ml-auto flex gap-2 text-lg leading-none">
              <Stat stat="combat" value={party.combat.value} />
              <Stat stat="speed" value={party.speed.value} />
            </span>
          </span>
          <div className="flex items-center gap-2 text-muted">
            <Whereabouts party={party} />
            <MissionTally party={party} className="ml-auto" />
            <SeatClock seat={party.seat} className="shrink-0" />
          </div>
        </Touchable>
      </Labelled>
      <MissionChips party={party} offered />
      <StandingChips party={party} offered />
    </div>
  );
}

function CharacterChip({ character }: { character: PartyCharacter }): ReactElement {
  const t = useTranslations("table.card");
  const card = useCard(character.card);
  const condition = conditionOf(character);
  return (
    <CardChip id={card.id} slotKey={slotKey("party", card.id)}>
      <span className="flex gap-1.5">
        {card.__typename === "CharacterCard" && condition !== "nullified" && (
          <>
            <Stat stat="combat" value={card.combat} />
            <Stat stat="speed" value={card.speed} />
          </>
        )}
        {condition && <b className="my-condition">{t(condition)}</b>}
      </span>
    </CardChip>
  );
}

/** Party and hand share one row on a desktop, and shrink in step so that their cards stay the same width. */
function cardCount(cards: number): CSSProperties & { "--cards": number } {
  return { "--cards": Math.max(cards, 1) };
}

interface MySideProps {
  party: Party;
  panel: (tab: "party" | "hand") => ComponentProps<"div">;
}

export function MySide({ party, panel }: MySideProps): ReactElement {
  const t = useTranslations("table.party");
  const isWide = useWide();
  const [row, width] = useWidth();
  const { characters, handSize, handLimit } = party;
  // A wide table has them under the rivals' boxes.
  const shownRivals = useScene().table.parties.filter((each) => !isWide && each !== party && each.hand !== null);
  const size = isWide ? "small" : "wide";
  // When the row is full, the characters stack up as chips and leave the hand its room.
  const isStacked =
    isWide && characters.length > 1 && SUMMARY_WIDTH + (characters.length + handSize) * CARD_WIDTH > width;
  const hand = t("hand", { size: handSize, limit: handLimit });
  return (
    <section ref={row} aria-label={t("yours")} className="table-mine">
      <div {...panel("party")} className="table-panel">
        <h2 className="sr-only">{t("yours")}</h2>
        <Summary party={party} />
        <ul
          aria-label={t("characters")}
          className={isStacked ? "card-stack" : "card-row"}
          style={cardCount(characters.length)}
        >
          {characters.map((character) => (
            <li key={character.card} data-condition={conditionOf(character)}>
              {isStacked ? (
                <CharacterChip character={character} />
              ) : (
                <TableCard
                  id={character.card}
                  size={size}
                  slotKey={slotKey("party", character.card)}
                  condition={conditionOf(character)}
                />
              )}
            </li>
          ))}
          {characters.length === 0 && <li className="card-gap">{t("noCharacters")}</li>}
        </ul>
      </div>
      <div {...panel("hand")} className="table-panel">
        <h2 className="sr-only">{hand}</h2>
        <ul aria-label={hand} className="card-row" style={cardCount(handSize)}>
          {keyed("hand", party.hand ?? []).map(({ card, key }) => (
            <li key={key}>
              <TableCard id={card} size={size} slotKey={key} />
            </li>
          ))}
          {handSize === 0 && <li className="card-gap">{t("emptyHand")}</li>}
        </ul>
        {shownRivals.map((rival) => (
          <PartyCards key={rival.seat} party={rival} />
        ))}
      </div>
    </section>
  );
}

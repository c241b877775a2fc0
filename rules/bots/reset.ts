import type { CardId } from "../cards/schema/terms";
import { PARTY_LIMIT } from "../engine/totals";
import { areasInPlay } from "./areas";
import { advantageWorth, characterWorth } from "./cards";
import { savingFor } from "./missions";
import { bestReward } from "./rewards";
import { handRoom, type Situation } from "./situation";
import { mean, most, WORTH } from "./worth";

/** A card worth less than this is better swapped for an unseen one. */
const DEAD_CARD = 0.5;

/** Sending a character away from a full party, to recruit a legend or someone better suited in their place. */
function dismissalWorth(s: Situation, id: CardId): number {
  const { me, set, open } = s;
  const areas = areasInPlay(s);
  const hurried = open.crisisRound !== null && open.crisisRound - open.round < 3;
  if (me.party.characters.length < PARTY_LIMIT || hurried || !areas.some(({ rewards }) => rewards.recruit)) return -1;
  const hasLegend = me.characters.some(({ kind }) => kind === "legend");
  const forLegend = !hasLegend && me.hand.length > 0 && open.deckSizes.legend > 0;
  const newcomer = mean(set.decks[forLegend ? "legend" : "character"], (card) => characterWorth(s, me, card));
  const gain = newcomer - characterWorth(s, me, id) - (forLegend ? 0.5 : 0);
  // It takes this round's reward. A mission is only put off by that, and not lost.
  return gain - 0.5 - 0.35 * most(areas, (area) => bestReward(s, me, area));
}

/** R4.4. Above 0 when the card is better gone. */
export function castOffWorth(s: Situation, id: CardId): number {
  if (s.set.card(id).kind !== "advantage") return dismissalWorth(s, id);
  const crowded = handRoom(s.me) <= 1 && s.me.hand.length > savingFor(s.me);
  // Scaled down, so that any play worth making comes first.
  return crowded ? (DEAD_CARD * WORTH.card - advantageWorth(s, s.me, id)) / 100 : -1;
}

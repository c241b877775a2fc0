import type { CardId } from "../cards/schema/terms";
import { itemAt } from "../engine/lists";
import { attackObstacle } from "../engine/menus/turns";
import { passedAt } from "../engine/missions";
import type { Choice, Offer } from "../engine/prompt";
import type { Seat } from "../engine/state";
import { completedMissions, handLimit, hasHandRoom, PARTY_LIMIT } from "../engine/totals";
import type { Sight } from "./sight";

// Whether an action is missing is read from the prompt's options. Only the why is worked out here.

export type Lack =
  | { is: "apart" | "noMarket" | "sought" | "noAreasLeft" | "emptyOffer" | "noMissionReward" | "noDraw" }
  | { is: "sizes" | "drew" | "partnerAway" | "partnerLostTurn" | "nothingToTrade"; seat: Seat }
  | { is: "partyFull" | "handFull" | "lastCharacter"; seat: Seat }
  | { is: "overParty" | "overHand"; seat: Seat; limit: number }
  | { is: "wrongArea"; card: CardId; kinds: readonly string[] }
  | { is: "visited" | "price" | "noMissionDone"; card: CardId };

/** An action that a newcomer would look for, and that the prompt does not offer. */
export interface Missing {
  do: Choice["do"];
  /** The rival that it would be aimed at. */
  seat?: Seat;
  lack: Lack;
}

function offers({ prompt }: Sight, verb: Choice["do"], thing?: Seat | CardId): boolean {
  const names = (choice: Choice): unknown => ("seat" in choice ? choice.seat : "card" in choice && choice.card);
  return !!prompt?.options.some(({ choice }) => choice.do === verb && (thing === undefined || names(choice) === thing));
}

/** R6.4, R1.8 */
function tradeLack({ game, seat }: Sight, rival: Seat): Lack {
  const isAtMarket = (each: Seat): boolean => {
    const { area } = game.party(each);
    return area !== null && game.set.area(area).trade;
  };
  if (!isAtMarket(seat)) return { is: "noMarket" };
  if (!isAtMarket(rival)) return { is: "partnerAway", seat: rival };
  return { is: game.party(rival).lostTurn ? "partnerLostTurn" : "nothingToTrade", seat: rival };
}

function atInteraction(sight: Sight): Missing[] {
  const rivals = sight.game.rivalsOf(sight.seat);
  const attacks = rivals.flatMap((seat): Missing[] => {
    const is = attackObstacle(sight.game, sight.seat, seat);
    return is ? [{ do: "attack", seat, lack: is === "apart" ? { is } : { is, seat } }] : [];
  });
  const away = rivals.filter((seat) => !offers(sight, "trade", seat));
  return [...attacks, ...away.map((seat): Missing => ({ do: "trade", seat, lack: tradeLack(sight, seat) }))];
}

/** R7.8, R8.2 */
function missionLack({ game, seat }: Sight, card: CardId, areaId: CardId): Lack {
  const { set, state } = game;
  const area = set.area(areaId);
  const passed = passedAt(game, seat, card);
  const { steps, route } = set.mission(card);
  const { at } = itemAt(steps, passed.length);
  if (!area.rewards.mission) return { is: "noMissionReward" };
  if (card === state.final && completedMissions(game.party(seat)) === 0) return { is: "noMissionDone", card };
  if (!at.some((kind) => area.kinds.includes(kind))) return { is: "wrongArea", card, kinds: at };
  return { is: route === "tour" && passed.includes(areaId) ? "visited" : "price", card };
}

function atReward(sight: Sight): Missing[] {
  const { game, seat, view } = sight;
  const { area, missions, secretMissions } = game.party(seat);
  if (area === null) return [];
  const { finalMission } = view.table.open;
  const begun = missions.filter(({ card, completed }) => !completed && card !== finalMission).map(({ card }) => card);
  const missing = [...(finalMission ? [finalMission] : []), ...begun, ...secretMissions]
    .filter((card) => !offers(sight, "attempt", card))
    .map((card): Missing => ({ do: "attempt", lack: missionLack(sight, card, area) }));
  const { recruit, advantages } = game.set.area(area).rewards;
  if (recruit && !offers(sight, "recruit")) missing.push({ do: "recruit", lack: { is: "partyFull", seat } });
  if (advantages && !offers(sight, "draw")) {
    missing.push({ do: "draw", lack: hasHandRoom(game, seat) ? { is: "noDraw" } : { is: "handFull", seat } });
  }
  return missing;
}

/** R6.5 */
function offerLacks({ game }: Sight, offer: Offer): Lack[] {
  const characters = offer.askedCharacters.length - offer.givenCharacters.length;
  const advantages = offer.askedAdvantages - offer.givenAdvantages.length;
  const lacks = [offer.from, offer.to].flatMap((seat): Lack[] => {
    const party = game.party(seat);
    const sign = seat === offer.from ? 1 : -1;
    const size = party.characters.length + sign * characters;
    const limit = handLimit(game, seat);
    const found: Lack[] = [];
    if (size < 1) found.push({ is: "lastCharacter", seat });
    if (size > PARTY_LIMIT) found.push({ is: "overParty", seat, limit: PARTY_LIMIT });
    if (sign * advantages > Math.max(0, limit - party.hand.length)) found.push({ is: "overHand", seat, limit });
    return found;
  });
  return lacks.length > 0 ? lacks : [{ is: "emptyOffer" }];
}

export function missingActions(sight: Sight): Missing[] {
  const question = sight.prompt?.question;
  switch (question?.kind) {
    case "movement":
      return offers(sight, "seek")
        ? []
        : [{ do: "seek", lack: { is: sight.game.state.sought ? "sought" : "noAreasLeft" } }];
    case "interaction":
      return atInteraction(sight);
    case "reward":
      return atReward(sight);
    case "composeTrade":
      return offers(sight, "send") ? [] : offerLacks(sight, question.offer).map((lack) => ({ do: "send", lack }));
    default:
      return [];
  }
}

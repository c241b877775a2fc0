import { cardWorth } from "../../bots/cards";
import { bestOf, sum } from "../../bots/worth";
import { actionFor, type Play, playChoices } from "../../engine/plays";
import { hasHandRoom } from "../../engine/totals";
import { chainsFrom, playing, spentBy } from "./chains";
import { asksMore, type Deed, deedsOf, harms, isGain, isSetback } from "./deeds";
import { oddsOf, rerollChance } from "./odds";
import { type Decision, momentOf, type Position } from "./position";
import { pendingDeeds } from "./threats";

// The habits that answer a moment with one play.

/** Makes the cheapest play that has a deed that is `wanted`, and no price that only its player should weigh. */
function playFor(
  position: Position,
  wanted: (deed: Deed) => boolean,
  fits: (play: Play) => boolean = () => true,
): Decision | null {
  const { game, seat, question, situation } = position;
  if (question.kind !== "moment") return null;
  const plays = playChoices(game, seat, question).filter((play) => {
    const deeds = deedsOf(game, seat, play);
    const hasCatch = deeds.some((deed) => asksMore(deed, seat) || isSetback(deed, seat));
    return deeds.some(wanted) && !hasCatch && fits(play);
  });
  const chains = plays.flatMap((play) => chainsFrom(position, [play]).slice(0, 1));
  const chain = bestOf(chains, (each) => -sum(spentBy(each), (card) => cardWorth(situation, card)));
  return chain ? playing(position, chain) : null;
}

export function rerollLoss(position: Position): Decision | null {
  const { game, seat } = position;
  const moment = momentOf(position);
  if (moment?.on !== "roll" || (moment.of !== "fight" && moment.of !== "check")) return null;
  if ((moment.seat !== seat && moment.defender !== seat) || oddsOf(game, seat).lose < 1) return null;
  const dice = (["own", "opposing"] as const).map((die) => ({ die, chance: rerollChance(game, seat, die) }));
  for (const { die } of dice.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance)) {
    const decision = playFor(position, ({ verb, on }) => on === seat && verb.do === "reroll" && verb.die === die);
    if (decision) return decision;
  }
  return null;
}

export function saveCharacter(position: Position): Decision | null {
  const moment = momentOf(position);
  if (moment?.on !== "death" || moment.seat !== position.seat) return null;
  const decision = playFor(position, ({ verb }) => verb.do === "rescue");
  return decision && { ...decision, about: moment.card };
}

export function stopHarm(position: Position): Decision | null {
  const { game, seat } = position;
  const moment = momentOf(position);
  // The price of one's own card was accepted by playing it.
  if (!moment || !("card" in moment) || (moment.on === "play" && moment.seat === seat)) return null;
  if (!pendingDeeds(position).some((deed) => harms(game, deed, seat))) return null;
  const decision = playFor(position, ({ verb }) => verb.do === "cancel");
  return decision && { ...decision, about: moment.card };
}

/** Whether a play does nothing but gain cards. */
export function isFreeGain({ game, seat }: Position, play: Play): boolean {
  const deeds = deedsOf(game, seat, play);
  const hasRoom = play.do === "play" || hasHandRoom(game, seat);
  // An ability that is paid for with a card gains nothing, and could go round for ever.
  const action = actionFor(game.set, play);
  const isSwap = "cost" in action && action.cost === "discard";
  return hasRoom && !isSwap && deeds.length > 0 && deeds.every((deed) => isGain(deed, seat) && !asksMore(deed, seat));
}

export function freeCards(position: Position): Decision | null {
  const fits = (play: Play): boolean =>
    actionFor(position.game.set, play).answers !== undefined && isFreeGain(position, play);
  return playFor(position, () => true, fits);
}

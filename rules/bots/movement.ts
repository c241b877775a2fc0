import { fitsStep } from "../cards/card-set";
import type { AreaCard } from "../cards/schema/card";
import type { CardId } from "../cards/schema/terms";
import { areasInPlay, areaWorth, bestAreaWorth } from "./areas";
import { attackWorth, threatFrom } from "./fights";
import { handRoom, type Side, type Situation } from "./situation";
import { typicalWorth } from "./typical";
import { mean, most, sum } from "./worth";

/** R5.8 */
const RESTED = { combat: 2, speed: 2 };

export function moveWorth(s: Situation, area: AreaCard): number {
  const size = s.me.party.characters.length;
  const company = s.rivals.filter(
    (rival) => rival.area === area && Math.abs(rival.party.characters.length - size) <= 1,
  );
  const { order } = s.open;
  // A rival who has yet to move may be gone by then.
  const stays = ({ seat }: Side): number => (order.indexOf(seat) < order.indexOf(s.me.seat) ? 0.7 : 0.35);
  const worth = areaWorth(s, s.me, area);
  const prey = most(company, (rival) => stays(rival) * attackWorth(s, rival));
  return worth + prey - most(company, (rival) => stays(rival) * threatFrom(s, rival, worth));
}

/** What an area adds beyond this round: a place for a goal that no other area in play has room for. */
export function keepWorth(s: Situation, area: AreaCard): number {
  const others = areasInPlay(s).filter((other) => other !== area);
  return sum(s.me.goals, ({ card, passedAt }) => {
    const step = card.steps[passedAt.length];
    const onlyHere = step && fitsStep(area, step) && !others.some((other) => fitsStep(other, step));
    return onlyHere ? (s.me.completed === 0 ? 2 : 0.5) : 0;
  });
}

/** What the area gives its seeker, which is mostly cards, and so less to a hand that is nearly full. */
function findWorth(s: Situation, { onSeek }: AreaCard): number {
  return typicalWorth(s, s.me, onSeek) * Math.min(1, (handRoom(s.me) + 1) / 3);
}

/** For a discarded area, or with null the top of the deck, which is any area not yet seen. */
export function seekWorth(s: Situation, id: CardId | null): number {
  const seen = [...s.open.areas.map(({ card }) => card), ...s.open.discards.area];
  const candidates = id ? [s.set.area(id)] : s.set.areas.filter((area) => !seen.includes(area.id));
  return mean(candidates, (area) => areaWorth(s, s.me, area) + keepWorth(s, area) + findWorth(s, area));
}

export function restWorth(s: Situation): number {
  if (s.open.round === s.open.crisisRound) return 0;
  return 0.7 * (bestAreaWorth(s, s.me, RESTED) - bestAreaWorth(s, s.me));
}

import type { Shift } from "../../bots/strength";
import { most, sum } from "../../bots/worth";
import { actionFor, type Play } from "../../engine/plays";
import type { Seat } from "../../engine/state";
import { amountFor, hasHandRoom, holds, opponentOf, totalOf } from "../../engine/totals";
import { type Deed, deedsOf, harms, isGain } from "./deeds";
import { contestOf, isBetter, oddsOf, rerollChance } from "./odds";
import { momentOf, type Position } from "./position";
import { pendingDeeds } from "./threats";

// Whether a play could change the outcome for its party, or for a rival's mission. Bluffing needs two things of this:
// it reads only public facts and the plays that it is given, and more plays never make one less relevant.

/** More than any gap between totals. */
const PLENTY = 1000;

/** How far a deed could move a total the seat's way. Null if it is about something else. */
function swayOf({ game, seat }: Position, { verb, on }: Deed, stat: keyof Shift): number | null {
  const side = on === seat ? 1 : on === opponentOf(game, seat) && stat === "combat" ? -1 : 0;
  switch (verb.do) {
    case "boost":
      if (verb.during === "nextRound") return null;
      return verb.stat === stat ? side * amountFor(game, on, verb.amount) : 0;
    case "foe":
      return stat === "combat" ? -verb.amount : 0;
    case "nullify":
      return side < 0
        ? most(totalOf(game, on, stat).shares, ({ amount }) => (verb.which === "all" ? PLENTY : amount))
        : 0;
    case "ready": {
      // A character who is ready again may pay for anything, but only before the dice.
      const contest = contestOf(game, seat);
      const inTime = side > 0 && stat === "combat" && contest?.kind === "fight" && contest.dice.length === 0;
      return inTime && game.party(seat).characters.some(({ exhausted }) => exhausted) ? PLENTY : 0;
    }
    default:
      return null;
  }
}

function liftOf(position: Position, deeds: readonly Deed[], stat: keyof Shift): number {
  return sum(deeds, (deed) => Math.max(0, swayOf(position, deed, stat) ?? 0));
}

function isOnMission({ game, seat }: Position, rival: Seat): boolean {
  return rival !== seat && holds(game, rival, { is: "attempting" });
}

function hindersMission(position: Position, deed: Deed): boolean {
  const { game, seat } = position;
  const strengthensFoe = deed.verb.do === "foe" && deed.verb.amount > 0;
  const rivals = game.rivalsOf(seat).filter((rival) => isOnMission(position, rival));
  return rivals.some((rival) => strengthensFoe || harms(game, deed, rival));
}

function isWorthCancelling(position: Position): boolean {
  const { game, seat } = position;
  return pendingDeeds(position).some((deed) => {
    const { verb, on } = deed;
    if (harms(game, deed, seat) || on === opponentOf(game, seat) || isOnMission(position, on)) return true;
    // A lift that outlasts a fight may be meant for a mission later in the round.
    const lasts = verb.do === "boost" && (verb.during !== undefined || contestOf(game, on)?.kind !== "fight");
    return on !== seat && (lasts || verb.do === "cancel");
  });
}

function isWorthRerolling(position: Position, die: "own" | "opposing"): boolean {
  const { game, seat } = position;
  const moment = momentOf(position);
  if (moment?.on !== "roll" || (moment.seat !== seat && moment.defender !== seat)) return false;
  if (moment.of === "fight" || moment.of === "check") return rerollChance(game, seat, die) > 0;
  const { area } = game.party(seat);
  if (moment.of === "card" || area === null) return die === "own";
  // A roll that meets nothing has already let the party through.
  return die === "own" && game.set.area(area).table[(moment.dice[0] ?? 0) - 1] !== 0;
}

/** A judge for each of `plays`, which lists every copy, since cards that are too weak alone may do it together. */
export function relevance(position: Position, plays: readonly Play[]): (play: Play) => boolean {
  const { game, seat, question } = position;
  const moment = momentOf(position);
  const now = oddsOf(game, seat);
  // When an attack is declared, the rival has yet to play their own cards.
  const isOpen = moment?.on === "attack" && contestOf(game, seat)?.kind === "fight";
  const atRisk = now.win < 1 || isOpen;
  const all = atRisk ? plays.flatMap((play) => deedsOf(game, seat, play)) : [];
  const couldTip = (deed: Deed, stat: keyof Shift): boolean =>
    liftOf(position, [deed], stat) > 0 &&
    isBetter(oddsOf(game, seat, { combat: 0, speed: 0, [stat]: liftOf(position, all, stat) }), now);

  return (play) => {
    const { timing, answers } = actionFor(game.set, play);
    // A card that can be played at any time loses nothing by waiting until the dice are seen.
    const canWait = timing === "interruption" && !answers;
    const areDiceDown = moment?.on === "roll" && (moment.of === "fight" || moment.of === "check");
    const deeds = deedsOf(game, seat, play);
    // A card drawn beside another effect is a sweetener, and no reason to play.
    const isForGain = deeds.every((deed) => isGain(deed, seat) || deed.verb.do === "discard");

    return deeds.some((deed) => {
      const { verb, on } = deed;
      if (hindersMission(position, deed)) return true;
      if (verb.do === "cancel") return isWorthCancelling(position);
      if (verb.do === "reroll") return isWorthRerolling(position, verb.die);
      if (verb.do === "rescue") return moment?.on === "death" && moment.seat === seat;
      if (isGain(deed, seat)) return isForGain && !canWait && (play.do === "play" || hasHandRoom(game, seat));
      if (on === seat && (verb.do === "escape" || (verb.do === "move" && contestOf(game, seat)))) {
        return atRisk && (!canWait || areDiceDown);
      }
      if (on === seat && harms(game, deed, seat) && verb.do !== "move") return false;
      if (swayOf(position, deed, "combat") === null || !contestOf(game, seat)) {
        return !canWait || (on === opponentOf(game, seat) && atRisk);
      }
      if (!canWait && (isOpen || (verb.do === "boost" && verb.during === "round"))) return true;
      const isTime = !canWait || areDiceDown || (verb.do === "ready" && question.kind === "fight");
      return isTime && (couldTip(deed, "combat") || couldTip(deed, "speed"));
    });
  };
}

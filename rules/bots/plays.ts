import { abilityOf } from "../cards/contents";
import type { Action, Target } from "../cards/schema/action";
import type { Effect } from "../cards/schema/effect";
import type { CardId } from "../cards/schema/terms";
import type { Play } from "../engine/plays";
import type { Choice } from "../engine/prompt";
import { likelyAreas } from "./areas";
import { advantageWorth } from "./cards";
import { type Cause, liveWorth } from "./live";
import { savingFor } from "./missions";
import { bestReward } from "./rewards";
import { handRoom, type Situation, sideAt } from "./situation";
import { typicalWorth } from "./typical";
import { most, stakeIn, sum, WORTH } from "./worth";

// Whether to play a card or use an ability, and at what.

/** What the bot gives up by parting with a card now, rather than keeping it for a better day. */
export function partingCost(s: Situation, card: CardId): number {
  const patience = handRoom(s.me) === 0 ? 0.45 : 0.7;
  const needed = s.me.party.handSize <= savingFor(s.me) && !s.open.fight;
  return advantageWorth(s, s.me, card) * patience + (needed ? 0.7 : 0);
}

export function cheapestCard(s: Situation): number {
  return Math.min(WORTH.win, ...s.me.hand.map((card) => partingCost(s, card)));
}

/** What else a character could have done this round. */
export function exhaustingCost(s: Situation, id: CardId): number {
  const { skills, abilities } = s.set.character(id);
  const payable = s.me.hand.filter((card) => skills.some((skill) => skill === s.set.advantage(card).type));
  return 0.05 + 0.05 * payable.length + 0.1 * abilities.length;
}

/** The targets that the rules will offer, as far as they matter to a forecast. */
function targetsFor(s: Situation, target: Target): Choice[] {
  if (target.pick === "rival") {
    const rivals = s.rivals.filter(({ area }) => !target.here || area === s.me.area);
    return rivals.map(({ seat }) => ({ do: "pickSeat", seat }));
  }
  if (target.pick === "area") {
    const areas = s.open.areas.filter(({ guardian }) => target.guardian !== "none" || !guardian);
    return areas.map(({ card }) => ({ do: "pickArea", area: card }));
  }
  const fighting = [s.open.fight?.attacker.seat, s.open.fight?.defender.seat];
  const owners = { yours: [s.me], rival: s.rivals, opponent: s.rivals.filter(({ seat }) => fighting.includes(seat)) };
  return owners[target.of].flatMap(({ party }) => party.characters.map(({ card }) => ({ do: "pickCard", card })));
}

function aim(s: Situation, target: Choice | undefined): Pick<Cause, "targetSide" | "targetCard"> {
  if (target?.do === "pickSeat") return { targetSide: sideAt(s, target.seat) };
  if (target?.do === "pickArea") return { targetCard: target.area };
  if (target?.do !== "pickCard") return {};
  const owner = s.rivals.find(({ party }) => party.characters.some(({ card }) => card === target.card));
  return { targetSide: owner ?? s.me, targetCard: target.card };
}

/** R2.5: a trap falls on whoever ends Movement there, its owner too. Returns its worth on each area. */
function trapWorth(s: Situation, effects: readonly Effect[]): (area: CardId) => number {
  const visitors = [s.me, ...s.rivals].map((side) => ({ side, likely: likelyAreas(s, side) }));
  return (id) => {
    const area = s.set.area(id);
    return sum(visitors, ({ side, likely }) => {
      const effect = typicalWorth(s, side, effects);
      // A setback hurts in proportion to what the party came for.
      const scale = effect < 0 ? Math.max(1, bestReward(s, side, area) / WORTH.turn) : 1;
      return (likely.get(area) ?? 0) * stakeIn(s, side) * effect * scale;
    });
  };
}

/** What a play aims at, and its worth for any such target. */
export function appraise(s: Situation, play: Play): { target?: Target; worth: (target?: Choice) => number } {
  const cause = { card: play.card, fromHand: play.do === "play" };
  const act = ({ target, effects }: Action): ReturnType<typeof appraise> => ({
    target,
    worth: (picked) => liveWorth(s, effects, s.me, { ...cause, ...aim(s, picked) }),
  });
  if (play.do === "use") return act(abilityOf(s.set.card(play.card), play.ability));
  const card = s.set.advantage(play.card);
  if (card.form === "instant") return act(card);
  if (card.form !== "trap") return { worth: () => advantageWorth(s, s.me, card.id) - 0.15 };
  const worthOn = trapWorth(s, card.effects);
  return { target: { pick: "area" }, worth: (picked) => (picked?.do === "pickArea" ? worthOn(picked.area) : 0) };
}

function costOf(s: Situation, play: Play): number {
  if (play.do === "play") return partingCost(s, play.card) + (s.set.advantage(play.card).type === "plot" ? 0 : 0.1);
  const { cost } = abilityOf(s.set.card(play.card), play.ability);
  if (cost === "discard") return cheapestCard(s);
  return cost === "exhaust" ? exhaustingCost(s, play.card) : 0.01;
}

/** Above 0 when the play is worth making. */
export function playWorth(s: Situation, play: Play): number {
  const { target, worth } = appraise(s, play);
  return (target ? most(targetsFor(s, target), worth) : worth()) - costOf(s, play);
}

import type { Effect, Fate } from "../../cards/schema/effect";
import type { CardId } from "../../cards/schema/terms";
import { enterArea, expel, setGuardian } from "../areas";
import { exposedTo, meetFate, recruit } from "../characters";
import type { Scope } from "../frame";
import type { Game } from "../game";
import { discardAdvantages, drawAdvantages, steal } from "../hand";
import { without } from "../lists";
import { startEffects, startEffectsFor, startEncounters, startFight, startRoll } from "../start";
import type { Seat } from "../state";
import { amountFor, areaLevel, holds } from "../totals";
import { seatsOf } from "./groups";
import { cancel, changeFoe, escapeFoe, reroll, rescue } from "./interruptions";

/** R1.9 */
function boost(game: Game, { seat, card }: Scope, effect: Extract<Effect, { do: "boost" }>): void {
  const { state } = game;
  const { stat } = effect;
  const party = game.party(seat);
  const amount = amountFor(game, seat, effect.amount);
  if (amount === 0) return;
  const fight = effect.during ? -1 : state.stack.findLastIndex(({ kind }) => kind === "fight");
  const round = effect.during === "nextRound" ? state.round + 1 : state.round;
  party.boosts = [...party.boosts, { card, stat, amount, round, fight: fight < 0 ? null : fight }];
  game.emit({ type: "boosted", seat, card, stat, amount, during: effect.during ?? (fight < 0 ? "round" : "fight") });
}

function discardAtRandom(game: Game, seat: Seat, count: number): void {
  let left = game.party(seat).hand;
  const cards: CardId[] = [];
  while (cards.length < count && left.length > 0) {
    const card = game.pickCard("steals", left);
    left = without(left, card);
    cards.push(card);
  }
  discardAdvantages(game, seat, cards);
}

/** By printed Combat, and on a tie the one who joined first. */
function strongest({ set }: Game, cards: readonly CardId[]): CardId[] {
  return cards.toSorted((a, b) => set.character(b).combat - set.character(a).combat).slice(0, 1);
}

function befall(game: Game, scope: Scope, fate: Fate, which: "one" | "all" | "strongest" | "target" | "self"): void {
  if (which === "target" || which === "self") {
    const named = which === "target" ? scope.targetCard : scope.card;
    for (const seat of game.state.order) {
      if (named !== null && exposedTo(game, seat, fate).includes(named)) meetFate(game, seat, [named], fate);
    }
    return;
  }
  const exposed = exposedTo(game, scope.seat, fate);
  meetFate(game, scope.seat, which === "all" ? exposed : strongest(game, exposed), fate);
}

/** R1.8. R8.5 ignores lost turns in the Crisis. */
function loseTurn(game: Game, seat: Seat): void {
  const party = game.party(seat);
  if (party.lostTurn || game.state.phase === "crisis") return;
  party.lostTurn = true;
  game.emit({ type: "lostTurn", seat });
}

function scout(game: Game, { seat, targetCard }: Scope, at: "target" | "all"): void {
  for (const { card: area, guardian } of game.state.areas) {
    if (!guardian || guardian.faceUp || guardian.scoutedBy.includes(seat)) continue;
    if (at === "target" && area !== targetCard) continue;
    setGuardian(game, area, { ...guardian, scoutedBy: [...guardian.scoutedBy, seat] });
    game.emitSecret({ type: "scouted", seat, area, card: null }, [seat], { card: guardian.card });
  }
}

/** Carries out an effect that asks nothing. One that would ask comes here only when there is nothing to choose from. */
export function perform(game: Game, scope: Scope, effect: Effect): void {
  const { seat, card, targetCard } = scope;
  switch (effect.do) {
    case "if":
      startEffects(game, scope, holds(game, seat, effect.when) ? effect.effects : effect.otherwise);
      break;
    case "for":
      startEffectsFor(game, seatsOf(game, scope, effect.who), scope, effect.effects);
      break;
    case "roll":
      startRoll(game, scope, { of: "card", results: effect.results });
      break;
    case "check":
      startRoll(game, scope, { of: "check", over: effect.over, pass: effect.pass ?? [], fail: effect.fail ?? [] });
      break;
    case "draw":
      drawAdvantages(game, seat, effect.count);
      break;
    case "recruit":
      recruit(game, seat, "character");
      break;
    case "discard":
      discardAtRandom(game, seat, effect.count);
      break;
    case "steal":
      for (const from of seatsOf(game, scope, effect.from)) steal(game, seat, from);
      break;
    case "boost":
      boost(game, scope, effect);
      break;
    case "foe":
      changeFoe(game, scope, effect.amount);
      break;
    case "exhaust":
    case "ready":
    case "nullify":
    case "kill":
      befall(game, scope, effect.do, effect.which);
      break;
    case "expel":
      expel(game, seat);
      break;
    case "loseTurn":
      loseTurn(game, seat);
      break;
    case "move":
      if (effect.to === "target" && targetCard !== null) enterArea(game, seat, targetCard);
      break;
    case "encounters":
      if (areaLevel(game, seat) > 0) startEncounters(game, seat, effect.count);
      break;
    case "fight":
      startFight(game, seat, { card, kind: effect.kind, combat: effect.combat });
      break;
    case "scout":
      scout(game, scope, effect.at);
      break;
    case "cancel":
      cancel(game, scope);
      break;
    case "reroll":
      reroll(game, scope, effect.die);
      break;
    case "escape":
      escapeFoe(game, scope);
      break;
    case "rescue":
      rescue(game, scope);
      break;
    case "choose":
    case "reclaim":
      break;
    default:
      effect satisfies never;
  }
}

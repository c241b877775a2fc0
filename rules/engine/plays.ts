import type { CardSet } from "../cards/card-set";
import { abilityOf } from "../cards/contents";
import type { Ability, Action, Target } from "../cards/schema/action";
import type { AdvantageCard } from "../cards/schema/card";
import { flattenEffects } from "../cards/schema/effect";
import type { CardId } from "../cards/schema/terms";
import { partiesIn } from "./areas";
import { changeCharacter, hasCharacter } from "./characters";
import type { Scope } from "./frame";
import type { Game } from "./game";
import { discardAdvantages, removeFromHand } from "./hand";
import { distinct, itemAt } from "./lists";
import { shortlistFor } from "./occasions";
import type { Choice, Question } from "./prompt";
import { startPlay } from "./start";
import type { Seat } from "./state";
import { cardsInForce, holds, opponentOf } from "./totals";
import { answers } from "./triggers";

// Playing advantages and using abilities. Whether a given card could be played rests on public facts alone.

export type Play = Extract<Choice, { do: "use" }> | { readonly do: "play"; readonly card: CardId };

/** R2.5, R2.6: what a card that is not an instant comes to, as an action. */
const LAYING: Action = { timing: "reset", target: { pick: "area" }, effects: [] };
const JOINING: Action = { timing: "reset", effects: [] };

export function actionOf(card: AdvantageCard): Action {
  if (card.form === "instant") return card;
  return card.form === "trap" ? LAYING : JOINING;
}

export function actionFor(set: CardSet, play: Play): Action {
  return play.do === "use" ? abilityOf(set.card(play.card), play.ability) : actionOf(set.advantage(play.card));
}

/** The first rule that stops a play. Menus offer what has none, and rules/guidance explains the rest. */
export type Obstacle = "timing" | "condition" | "target" | "payer" | "exhausted" | "emptyHand" | "used";

/** R2.1 to R2.3, R10.1 */
function isTimely(game: Game, seat: Seat, action: Action, question: Question): boolean {
  if (action.timing !== "interruption") return action.timing === (question.kind === "fight" ? "combat" : question.kind);
  if (!action.answers) return true;
  return question.kind === "moment" && action.answers.some((trigger) => answers(game, seat, trigger, question.moment));
}

export function targetChoices(game: Game, seat: Seat, target: Target): Choice[] {
  switch (target.pick) {
    case "rival": {
      const seats = target.here ? partiesIn(game, game.party(seat).area) : game.state.order;
      return seats.filter((rival) => rival !== seat).map((rival) => ({ do: "pickSeat", seat: rival }));
    }
    case "character": {
      const opponent = opponentOf(game, seat);
      const owners = { yours: [seat], rival: game.rivalsOf(seat), opponent: opponent === null ? [] : [opponent] };
      const choices: Choice[] = [];
      for (const owner of owners[target.of]) {
        for (const { card, exhausted } of game.party(owner).characters) {
          if (!target.state || exhausted === (target.state === "exhausted")) choices.push({ do: "pickCard", card });
        }
      }
      return choices;
    }
    case "area":
      return game.state.areas
        .filter(
          ({ guardian }) => !target.guardian || (target.guardian === "none" ? !guardian : guardian?.faceUp === false),
        )
        .map(({ card }) => ({ do: "pickArea", area: card }));
  }
}

function actionObstacle(game: Game, seat: Seat, action: Action, question: Question): Obstacle | null {
  if (!isTimely(game, seat, action, question)) return "timing";
  if (!holds(game, seat, action.when)) return "condition";
  return action.target && targetChoices(game, seat, action.target).length === 0 ? "target" : null;
}

/** R2.4: who can be exhausted to pay for an advantage. */
export function payersFor(game: Game, seat: Seat, { type }: AdvantageCard): CardId[] {
  if (type === "plot") return [];
  return game
    .party(seat)
    .characters.filter(
      (each) => !each.exhausted && !each.nullified && game.set.character(each.card).skills.includes(type),
    )
    .map(({ card }) => card);
}

export function playObstacle(game: Game, seat: Seat, card: AdvantageCard, question: Question): Obstacle | null {
  const obstacle = actionObstacle(game, seat, actionOf(card), question);
  return obstacle ?? (card.type === "plot" || payersFor(game, seat, card).length > 0 ? null : "payer");
}

export function canPlay(game: Game, seat: Seat, card: AdvantageCard, question: Question): boolean {
  return playObstacle(game, seat, card, question) === null;
}

/** Whether, for all that the others know, the seat may hold an advantage to play. */
export function mayHoldPlay(game: Game, seat: Seat, question: Question): boolean {
  if (game.party(seat).hand.length === 0) return false;
  for (const card of shortlistFor(game.set, question).values()) if (canPlay(game, seat, card, question)) return true;
  return false;
}

/** R1.3 */
export function isOnceARound({ cost, effects }: Ability): boolean {
  return cost === undefined || flattenEffects(effects).some((effect) => effect.do === "ready");
}

/** A character's use follows it through a trade, but two parties can each have a copy of an organization. */
function onceKey(game: Game, seat: Seat, card: CardId, ability: number): string {
  return game.set.card(card).kind === "advantage" ? `${card}/${ability}/${seat}` : `${card}/${ability}`;
}

/** For an ability of a card that is in force. */
export function abilityObstacle(
  game: Game,
  seat: Seat,
  card: CardId,
  index: number,
  question: Question,
): Obstacle | null {
  const party = game.party(seat);
  const ability = itemAt(game.set.lent(card).abilities, index);
  const obstacle = actionObstacle(game, seat, ability, question);
  if (obstacle) return obstacle;
  if (party.characters.some((member) => member.card === card && member.exhausted)) return "exhausted";
  if (ability.cost === "discard" && party.hand.length === 0) return "emptyHand";
  return game.state.used.includes(onceKey(game, seat, card, index)) ? "used" : null;
}

export function playChoices(game: Game, seat: Seat, question: Question): Play[] {
  const party = game.party(seat);
  const choices: Play[] = [];
  const shortlist = shortlistFor(game.set, question);
  for (const card of distinct(party.hand)) {
    const advantage = shortlist.get(card);
    if (advantage && canPlay(game, seat, advantage, question)) choices.push({ do: "play", card });
  }
  for (const card of cardsInForce(party)) {
    const { length } = game.set.lent(card).abilities;
    for (let ability = 0; ability < length; ability++) {
      if (!abilityObstacle(game, seat, card, ability, question)) choices.push({ do: "use", card, ability });
    }
  }
  return choices;
}

export function isPlay(choice: Choice | undefined): choice is Play {
  return choice?.do === "play" || choice?.do === "use";
}

function cardOf(choice: Choice | undefined): CardId | null {
  if (choice?.do === "pickArea") return choice.area;
  return choice && "card" in choice ? choice.card : null;
}

/** Pays for a play. `cost` is the character to exhaust or the advantage to discard. Returns who was exhausted. */
function pay(game: Game, seat: Seat, play: Play, cost: CardId | null): CardId | null {
  let payer: CardId | null = null;
  if (play.do === "play") {
    removeFromHand(game, seat, play.card);
    if (game.set.advantage(play.card).type !== "plot") payer = cost;
  } else {
    const ability = abilityOf(game.set.card(play.card), play.ability);
    if (isOnceARound(ability)) game.state.used = [...game.state.used, onceKey(game, seat, play.card, play.ability)];
    if (ability.cost === "discard" && cost !== null) discardAdvantages(game, seat, [cost]);
    if (ability.cost === "exhaust") payer = play.card;
  }
  if (payer !== null) changeCharacter(game, seat, payer, { exhausted: true });
  return payer;
}

/** What the words of a card refer to, if it is played now at this target. */
export function scopeOfPlay(game: Game, seat: Seat, card: CardId, target: Choice | undefined): Scope {
  const { order, stack } = game.state;
  const owner = target?.do === "pickCard" ? order.find((each) => hasCharacter(game, each, target.card)) : null;
  const targetSeat = target?.do === "pickSeat" ? target.seat : (owner ?? null);
  const moment = stack.at(-1)?.kind === "moment" ? stack.length - 1 : null;
  return { seat, card, targetCard: cardOf(target), targetSeat, moment };
}

/** Makes the play that a finished chain describes: the play, its cost if one is chosen, then its target if any. */
export function makePlay(game: Game, seat: Seat, [play, ...details]: readonly Choice[]): void {
  if (!isPlay(play)) throw new Error(`"${play?.do}" is not a play`);
  const { set, state } = game;
  const { card } = play;
  const ability = play.do === "use" ? play.ability : null;
  const action = actionFor(set, play);
  const scope = scopeOfPlay(game, seat, card, action.target ? details.at(-1) : undefined);
  const { targetCard, targetSeat } = scope;
  const payer = pay(game, seat, play, cardOf(details[0]));

  if (action === LAYING && targetCard !== null) {
    state.traps = [...state.traps, { card, area: targetCard, owner: seat, payer }];
    game.emitSecret({ type: "trapLaid", seat, area: targetCard, payer, card: null }, [seat], { card });
    return;
  }
  startPlay(game, scope, ability);
  game.emit({ type: "played", seat, card, ability: ability !== null, payer, targetCard, targetSeat });
}

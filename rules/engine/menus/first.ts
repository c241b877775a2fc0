import { exposedTo } from "../characters";
import { settledDiscards } from "../decks";
import type { Game } from "../game";
import { canReveal } from "../missions";
import { mayHoldPlay, playChoices } from "../plays";
import type { Choice, Question } from "../prompt";
import type { Seat } from "../state";
import { cardChoices, type Menu, PASS } from "./menu";
import { interactionChoices, movementChoices, resetChoices, rewardChoices } from "./turns";

// The first prompt of each question. The choice that does nothing comes last.

/** R8.1: a free option whenever a player chooses on their own turn, outside a fight or moment. */
function mayReveal(game: Game, seat: Seat): boolean {
  const { turn, stack } = game.state;
  return turn === seat && canReveal(game, seat) && !stack.some(({ kind }) => kind === "fight" || kind === "moment");
}

function turnChoices(game: Game, seat: Seat, question: Question, actions: Choice[], last: Choice): Choice[] {
  const choices: Choice[] = playChoices(game, seat, question);
  for (const action of actions) choices.push(action);
  if (mayReveal(game, seat)) choices.push({ do: "reveal" });
  choices.push(last);
  return choices;
}

function choicesFor(game: Game, seat: Seat, question: Question): Choice[] {
  const party = game.party(seat);
  switch (question.kind) {
    case "keepCharacter":
      return cardChoices("pickCard", party.candidates);
    case "reset":
      return turnChoices(game, seat, question, resetChoices(game, seat), PASS);
    case "movement":
      return turnChoices(game, seat, question, movementChoices(game, seat), { do: "rest" });
    case "interaction":
      return turnChoices(game, seat, question, interactionChoices(game, seat), PASS);
    case "explore":
      return turnChoices(game, seat, question, [], { do: "explore" });
    case "reward":
      return turnChoices(game, seat, question, party.area === null ? [] : rewardChoices(game, seat, party.area), PASS);
    case "fight":
    case "moment":
      return [...playChoices(game, seat, question), PASS];
    case "hire":
    case "takeAdvantage":
      return [...cardChoices("pickCard", question.cards), PASS];
    case "discardArea":
      return question.areas.map((area) => ({ do: "pickArea", area }));
    case "saveArea":
      return [...cardChoices("discard", party.hand), PASS];
    case "answerTrade":
      return [{ do: "accept" }, PASS];
    case "reveal":
      return [{ do: "reveal" }, PASS];
    case "steal":
      return [{ do: "steal" }, PASS];
    case "pickCharacter":
      return cardChoices("pickCard", exposedTo(game, seat, question.fate));
    case "discard":
      // Picking several, each copy is a choice of its own.
      return question.count > 1
        ? party.hand.map((card) => ({ do: "discard", card }))
        : cardChoices("discard", party.hand);
    case "branch":
      return question.branches.map((_, index) => ({ do: "branch", index }));
    case "destination":
      return game.state.areas.flatMap(({ card }) => (card === party.area ? [] : { do: "pickArea", area: card }));
    case "reclaim":
      return cardChoices("pickCard", settledDiscards(game, "advantage"));
  }
}

function countFor(question: Question): number {
  return question.kind === "discard" ? question.count : 1;
}

export function firstMenu(game: Game, seat: Seat, question: Question): Menu {
  const count = countFor(question);
  const choices = choicesFor(game, seat, question);
  if (count === 1 && mayReveal(game, seat) && !choices.some((choice) => choice.do === "reveal")) {
    choices.splice(choices.at(-1) === PASS ? -1 : choices.length, 0, { do: "reveal" });
  }
  if (question.kind !== "answerTrade") return { question, choices, count };
  const { offer } = game.state;
  if (!offer) throw new Error("There is no offer to answer");
  return { question: { ...question, offer }, choices };
}

/** Whether a seat's secrets could give it a choice. The answer rests on public facts, or being asked would tell. */
function mayHideChoices(game: Game, seat: Seat, question: Question): boolean {
  const { area, hand, secretMissions } = game.party(seat);
  switch (question.kind) {
    case "reset":
    case "saveArea":
      return hand.length > 0;
    case "discard":
      return hand.length > question.count;
    case "reward": {
      const showsMission = area !== null && game.set.area(area).rewards.mission === true;
      return (showsMission && secretMissions.length > 0) || mayHoldPlay(game, seat, question);
    }
    case "interaction":
    case "explore":
    case "fight":
    case "moment":
      return mayHoldPlay(game, seat, question);
    default:
      return false;
  }
}

/** The answer, when public facts leave only one. */
export function onlyAnswer(game: Game, seat: Seat, question: Question): Choice[] | null {
  // Movement always offers an area, and rest.
  if (question.kind === "movement" || mayHideChoices(game, seat, question)) return null;
  const choices = choicesFor(game, seat, question);
  if (choices.length > countFor(question)) return null;
  // A whole hand goes in sorted, or the discard pile would tell the order in which it was drawn.
  return choices.length > 1 ? choices.toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1)) : choices;
}

import type { Game } from "../engine/game";
import { without } from "../engine/lists";
import { nextMenu } from "../engine/menus/chains";
import { firstMenu } from "../engine/menus/first";
import { PASS } from "../engine/menus/menu";
import { type Play, playChoices } from "../engine/plays";
import type { Ask } from "../engine/procedures/procedure";
import type { Choice, Question } from "../engine/prompt";
import type { Seat } from "../engine/state";
import type { World } from "./world";

/** A seat's whole answers, each as the picks of its chain. */
export interface Answers {
  seat: Seat;
  ways: (readonly Choice[])[];
}

/** Each way to finish a chain, with its payer, its cost and its target. */
export function completions(game: Game, seat: Seat, question: Question, draft: readonly Choice[]): Answers["ways"] {
  const menu = nextMenu(game, seat, question, draft);
  if (!menu) return [draft];
  const forward = menu.choices.filter((choice) => choice.do !== "back");
  // No other card is played afterwards, so it is all one who pays, and with what.
  const distinct = menu.question.kind === "target" ? forward : forward.slice(0, 1);
  return distinct.flatMap((choice) => completions(game, seat, question, [...draft, choice]));
}

function isSamePlay(a: Play, b: Play): boolean {
  return a.card === b.card && (a.do === "use" ? b.do === "use" && a.ability === b.ability : b.do === "play");
}

function sparePlays({ game, seat, spare, rolled }: World, { question, seats }: Ask): Answers["ways"] {
  if (!spare || !seats.includes(seat)) return [];
  if (rolled && game.state.stack.some((frame) => frame.kind === "moment" && frame.moment.on === "roll")) return [];
  const playable = playChoices(game, seat, question).some((play) => isSamePlay(play, spare));
  return playable ? completions(game, seat, question, [spare]) : [];
}

function discards({ game, seat: viewer, spare }: World, seat: Seat, count: number): Choice[] {
  const { hand } = game.party(seat);
  const spareLast = seat === viewer && spare?.do === "play" ? [...without(hand, spare.card), spare.card] : hand;
  return spareLast.slice(0, count).map((card) => ({ do: "discard", card }));
}

/** Whether the answers to a question can lead to different figures. */
function matters({ spare }: World, question: Question): boolean {
  if (question.kind !== "pickCharacter") return question.kind === "branch" || question.kind === "destination";
  // A fight that kills is already lost, and being exhausted only stops a character from paying.
  return question.fate === "kill" ? question.card !== null : question.fate === "nullify" || spare !== null;
}

/** The answers worth telling apart, when nobody plays a card but the viewer's spare one. */
export function answersTo(world: World, ask: Ask): Answers {
  const { question } = ask;
  const [seat = world.seat] = ask.seats;
  if (question.kind === "moment" || question.kind === "fight" || question.kind === "saveArea") {
    const plays = question.kind === "saveArea" ? [] : sparePlays(world, ask);
    return { seat: plays.length > 0 ? world.seat : seat, ways: [[PASS], ...plays] };
  }
  if (question.kind === "discard") return { seat, ways: [discards(world, seat, question.count)] };
  const choices = firstMenu(world.game, seat, question).choices.filter((choice) => choice.do !== "reveal");
  return { seat, ways: (matters(world, question) ? choices : choices.slice(0, 1)).map((choice) => [choice]) };
}

import type { CardSet } from "../../cards/card-set";
import { idOf } from "../../engine/asking";
import { distinct } from "../../engine/lists";
import { isPlay, playChoices } from "../../engine/plays";
import type { Choice, Prompt, Question } from "../../engine/prompt";
import type { View } from "../../engine/view";
import type { HabitNote } from "../habit-notes";
import type { Orders } from "../orders";
import { stepNow } from "../plans/standing";
import { kindAsked } from "../plans/timing";
import { decide, type HabitDecision } from "./decide";
import { type Position, readPosition } from "./position";
import { mightBeWorthAsking, playsWorthAsking, stanceOn } from "./stances";

/** The answer to one prompt. A chain takes several, of which one at most has a note. */
export interface Reply {
  optionIds: string[];
  note: HabitNote | null;
}

/** The questions that may be asked for no reason but that a card could be played. */
const CARD_QUESTIONS: readonly Question["kind"][] = ["moment", "fight", "interaction", "explore", "reward"];
/** Those that habits and stances have nothing to say to. */
const TURNS: readonly Question["kind"][] = ["keepCharacter", "reset", "movement", "hire", "takeAdvantage"];

function isSame(a: Choice, b: Choice | undefined): boolean {
  return b !== undefined && idOf(a) === idOf(b);
}

/** The part of a decision that answers this prompt. Null in a chain that the decision would not have begun. */
function replyFrom({ picks, cards = [], ...rest }: HabitDecision, prompt: Prompt, view: View): Reply | null {
  const draft = view.engine.deciding?.draft ?? [];
  if (!draft.every((pick, at) => isSame(pick, picks[at]))) return null;
  const optionIds: string[] = [];
  for (const pick of picks.slice(draft.length, draft.length + prompt.min)) {
    const option = prompt.options.find(({ id, choice }) => isSame(choice, pick) && !optionIds.includes(id));
    if (option) optionIds.push(option.id);
  }
  if (optionIds.length < prompt.min) return null;
  return { optionIds, note: draft.length === 0 ? { type: "habitFollowed", ...rest, cards } : null };
}

function unasked(prompt: Prompt): Reply {
  return { optionIds: [...prompt.defaultIds], note: null };
}

/** Whether cards are all that there is to decide. A plan has its own step for revealing the final mission. */
function isAboutCards({ options, defaultIds }: Prompt, { plan }: Orders): boolean {
  return options.every(
    ({ id, choice }) => isPlay(choice) || defaultIds.includes(id) || (choice.do === "reveal" && plan !== null),
  );
}

function isPlanned(view: View, { plan }: Orders): boolean {
  return plan !== null && stepNow(plan, view, kindAsked(view))?.status === "pending";
}

function respondWithCards(position: Position, view: View, prompt: Prompt, orders: Orders): Reply | null {
  const { game, seat, question } = position;
  if (playChoices(game, seat, question).some(({ card }) => stanceOn(orders, card) === "always")) return null;
  const decision = decide(position, orders);
  if (decision && isPlay(decision.picks[0])) return replyFrom(decision, prompt, view);
  if (prompt.question.kind !== question.kind || !isAboutCards(prompt, orders)) return null;
  if (playsWorthAsking(position, orders).length === 0) return unasked(prompt);
  return decision && replyFrom(decision, prompt, view);
}

/**
 * What habits, stances and bluffing say to the open prompt of `view`, or null if its owner must be asked.
 * Call it for every prompt that no plan answers, each step of a chain included. It gives forced answers too, and
 * holds them back for a seat that bluffs, so a seat with orders must not be given `forcedAnswer` as well.
 */
export function respond(set: CardSet, view: View, orders: Orders): Reply | null {
  const { prompt } = view;
  const frame = view.engine.stack.at(-1);
  if (!prompt || frame?.kind !== "prompt") return null;
  const { kind } = frame.question;
  const isForced = prompt.options.length <= prompt.min;
  // A planned turn is answered at once whatever the hand, so there a pause would be what tells.
  if (isForced && (!orders.bluff || isPlanned(view, orders))) return unasked(prompt);
  if (TURNS.includes(kind)) return null;

  const position = readPosition(set, view, prompt.seat);
  const isCardQuestion = CARD_QUESTIONS.includes(kind);
  if (orders.bluff && (isCardQuestion || kind === "saveArea") && mightBeWorthAsking(position, orders)) return null;
  if (isCardQuestion) return respondWithCards(position, view, prompt, orders);
  const decision = decide(position, orders);
  return decision && replyFrom(decision, prompt, view);
}

/** For a private wait whose time has run out. Call it again for each prompt until the seat's answer is whole. */
export function answerUnattended(set: CardSet, view: View, orders: Orders): Reply {
  const { prompt } = view;
  if (!prompt) throw new Error("There is no prompt to answer");
  const decision = prompt.options.length > prompt.min && decide(readPosition(set, view, prompt.seat), orders);
  const reply = decision && replyFrom(decision, prompt, view);
  if (reply) return reply;
  // A chain that was left half made is abandoned, and the question comes afresh.
  if (view.engine.deciding?.draft.length) return unasked(prompt);
  const cards = distinct(prompt.options.flatMap(({ choice }) => (isPlay(choice) ? choice.card : [])));
  return { ...unasked(prompt), note: { type: "momentMissed", question: prompt.question, cards } };
}

import type { PromptFrame } from "./frame";
import type { Game } from "./game";
import { distinct } from "./lists";
import { extendDraft, nextMenu } from "./menus/chains";
import { firstMenu } from "./menus/first";
import { type Menu, PASS } from "./menus/menu";
import type { Choice, Input, Option, Prompt, Question, Refusal } from "./prompt";
import type { GameState, Seat } from "./state";

export function openQuestion(state: GameState): PromptFrame | null {
  const top = state.stack.at(-1);
  return top?.kind === "prompt" ? top : null;
}

export function idOf(choice: Choice): string {
  if (choice.do === "use") return `use:${choice.card}:${choice.ability}`;
  if (choice.do === "discard" && choice.inPlay) return `discard:${choice.card}:inPlay`;
  if ("card" in choice && choice.card !== null) return `${choice.do}:${choice.card}`;
  if ("area" in choice && choice.area !== null) return `${choice.do}:${choice.area}`;
  if ("seat" in choice) return `${choice.do}:${choice.seat}`;
  return "index" in choice ? `${choice.do}:${choice.index}` : choice.do;
}

function optionsOf({ choices, count = 1 }: Menu): Option[] {
  const options = choices.map((choice) => ({ id: idOf(choice), choice }));
  if (count === 1) return options;
  return options.map(({ id, choice }, at) => {
    const copy = options.slice(0, at).filter((other) => other.id === id).length;
    return { id: copy === 0 ? id : `${id}:${copy + 1}`, choice };
  });
}

const SAFE: readonly Choice["do"][] = ["back", "pass", "rest", "explore"];

/** Whether the open question still waits for this seat. */
function isAsked(game: Game, frame: PromptFrame, seat: Seat): boolean {
  return frame.seats.includes(seat) && !game.party(seat).sealed;
}

function promptIdOf(game: Game, seat: Seat): string {
  return `${seat}.${game.party(seat).asked}`;
}

function openMenu(game: Game, seat: Seat, question: Question): Menu {
  const { draft } = game.party(seat);
  const menu = draft.length === 0 ? firstMenu(game, seat, question) : nextMenu(game, seat, question, draft);
  if (!menu) throw new Error("A whole answer was left unsealed");
  return menu;
}

export function openPrompt(game: Game, seat: Seat): Prompt | null {
  const frame = openQuestion(game.state);
  if (!frame || !isAsked(game, frame, seat)) return null;
  const menu = openMenu(game, seat, frame.question);
  const { question, count = 1 } = menu;
  const options = optionsOf(menu);
  const safe = options.find(({ choice }) => SAFE.includes(choice.do));
  const defaultIds = safe ? [safe.id] : options.slice(0, count).map(({ id }) => id);
  return { id: promptIdOf(game, seat), seat, question, min: count, max: count, options, defaultIds };
}

export function openPrompts(game: Game): Prompt[] {
  const seats = openQuestion(game.state)?.seats ?? [];
  return seats.map((seat) => openPrompt(game, seat)).filter((prompt) => prompt !== null);
}

function pickFrom(menu: Menu, optionIds: readonly string[]): readonly Choice[] | Refusal {
  const { choices, count = 1 } = menu;
  if (optionIds.length < count) return "tooFewOptions";
  if (optionIds.length > count) return "tooManyOptions";
  if (count === 1) {
    const choice = choices.find((each) => idOf(each) === optionIds[0]);
    return choice ? [choice] : "unknownOption";
  }
  if (distinct(optionIds).length < count) return "repeatedOption";
  const options = optionsOf(menu);
  const picks = optionIds.flatMap((id) => options.find((option) => option.id === id)?.choice ?? []);
  return picks.length === count ? picks : "unknownOption";
}

/** Most answers decline to play a card. That is always allowed, so what could be played need not be worked out. */
function declines({ kind }: Question, draft: readonly Choice[], optionIds: readonly string[]): boolean {
  return (
    (kind === "moment" || kind === "fight") && draft.length === 0 && optionIds.length === 1 && optionIds[0] === "pass"
  );
}

/** A step of a chain that has one way forward takes it unasked. Composing a trade is always asked. */
function onlyWayForward({ question, choices }: Menu): Choice[] | null {
  const forward = choices.filter((choice) => choice.do !== "back");
  return forward.length === 1 && question.kind !== "composeTrade" ? forward : null;
}

/** Adds an answer to its seat's draft, and seals the draft once it is whole. Nothing public changes here. */
export function answerPrompt(game: Game, { seat, promptId, optionIds }: Input): Refusal | null {
  const frame = openQuestion(game.state);
  if (!frame || !isAsked(game, frame, seat) || promptId !== promptIdOf(game, seat)) return "stalePrompt";
  const party = game.party(seat);
  if (declines(frame.question, party.draft, optionIds)) {
    party.draft = [PASS];
    party.sealed = true;
    return null;
  }
  let picks: readonly Choice[] | Refusal | null = pickFrom(openMenu(game, seat, frame.question), optionIds);
  if (typeof picks === "string") return picks;

  while (picks) {
    party.draft = extendDraft(party.draft, picks);
    if (party.draft.length === 0) break;
    const menu = nextMenu(game, seat, frame.question, party.draft);
    party.sealed = menu === null;
    picks = menu && onlyWayForward(menu);
  }
  if (!party.sealed) party.asked++;
  return null;
}

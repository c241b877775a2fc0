import type { PromptFrame } from "./frame";
import type { Game } from "./game";
import { extendDraft, nextMenu } from "./menus/chains";
import { firstMenu } from "./menus/first";
import type { Menu } from "./menus/menu";
import type { Choice, Input, Option, Prompt, Refusal } from "./prompt";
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

export function openPrompt(game: Game, seat: Seat): Prompt | null {
  const frame = openQuestion(game.state);
  if (!frame?.seats.includes(seat)) return null;
  const { asked, draft, sealed } = game.party(seat);
  if (sealed) return null;
  const menu = draft.length === 0 ? firstMenu(game, seat, frame.question) : nextMenu(game, seat, frame.question, draft);
  if (!menu) throw new Error("A whole answer was left unsealed");
  const { question, count = 1 } = menu;
  const options = optionsOf(menu);
  const safe = options.find(({ choice }) => SAFE.includes(choice.do));
  const defaultIds = safe ? [safe.id] : options.slice(0, count).map(({ id }) => id);
  return { id: `${seat}.${asked}`, seat, question, min: count, max: count, options, defaultIds };
}

export function openPrompts(game: Game): Prompt[] {
  return openQuestion(game.state)?.seats.flatMap((seat) => openPrompt(game, seat) ?? []) ?? [];
}

function pickFrom(prompt: Prompt, optionIds: readonly string[]): Choice[] | Refusal {
  if (optionIds.length < prompt.min) return "tooFewOptions";
  if (optionIds.length > prompt.max) return "tooManyOptions";
  if (optionIds.some((id, at) => optionIds.indexOf(id) !== at)) return "repeatedOption";
  const picks = optionIds.flatMap((id) => prompt.options.find((option) => option.id === id)?.choice ?? []);
  return picks.length === optionIds.length ? picks : "unknownOption";
}

/** A step of a chain that has one way forward takes it unasked. Composing a trade is always asked. */
function onlyWayForward({ question, choices }: Menu): Choice[] | null {
  const forward = choices.filter((choice) => choice.do !== "back");
  return forward.length === 1 && question.kind !== "composeTrade" ? forward : null;
}

/** Adds an answer to its seat's draft, and seals the draft once it is whole. Nothing public changes here. */
export function answerPrompt(game: Game, { seat, promptId, optionIds }: Input): Refusal | null {
  const frame = openQuestion(game.state);
  const prompt = openPrompt(game, seat);
  if (!frame || prompt?.id !== promptId) return "stalePrompt";
  let picks: Choice[] | Refusal | null = pickFrom(prompt, optionIds);
  if (typeof picks === "string") return picks;

  const party = game.party(seat);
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

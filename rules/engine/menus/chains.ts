import { abilityOf } from "../../cards/contents";
import type { CardId } from "../../cards/schema/terms";
import type { Game } from "../game";
import { distinct, without } from "../lists";
import { additionsTo, isLegalOffer, offerOf } from "../offers";
import { actionOf, isPlay, type Play, payersFor, targetChoices } from "../plays";
import type { Choice, Offer, Question } from "../prompt";
import type { Seat } from "../state";
import { BACK, cardChoices, type Menu } from "./menu";

// The prompts that follow a first pick, until the choice is whole. Nothing has happened yet, so `back` loses nothing.

function costMenu(game: Game, seat: Seat, card: CardId | null): Menu {
  return { question: { kind: "cost", card }, choices: [...cardChoices("discard", game.party(seat).hand), BACK] };
}

function playMenus(game: Game, seat: Seat, play: Play): Menu[] {
  const { card } = play;
  const menus: Menu[] = [];
  const ability = play.do === "use" ? abilityOf(game.set.card(card), play.ability) : null;
  if (ability?.cost === "discard") menus.push(costMenu(game, seat, card));
  const payers = ability ? [] : payersFor(game, seat, game.set.advantage(card));
  if (payers.length > 0) {
    menus.push({ question: { kind: "payer", card }, choices: [...cardChoices("pickCard", payers), BACK] });
  }
  const { target } = ability ?? actionOf(game.set.advantage(card));
  if (target) menus.push({ question: { kind: "target", card }, choices: [...targetChoices(game, seat, target), BACK] });
  return menus;
}

function composeMenu(game: Game, offer: Offer): Menu {
  const added = [...distinct(offer.givenAdvantages), ...offer.givenCharacters, ...offer.askedCharacters];
  const withdrawable = offer.askedAdvantages > 0 ? [...added, null] : added;
  return {
    question: { kind: "composeTrade", offer },
    choices: [
      ...(isLegalOffer(game, offer) ? [{ do: "send" } as const] : []),
      ...additionsTo(game, offer),
      ...withdrawable.map((card): Choice => ({ do: "withdraw", card })),
      BACK,
    ],
  };
}

function tradeBackMenu(game: Game, offer: Offer, picks: readonly Choice[]): Menu | null {
  const given = picks.flatMap((pick) => (pick.do === "give" ? pick.card : []));
  const left = offer.askedAdvantages - given.length;
  if (left === 0) return null;
  const hand = given.reduce<readonly CardId[]>(without, game.party(offer.to).hand);
  return { question: { kind: "tradeBack", offer, left }, choices: [...cardChoices("give", hand), BACK] };
}

/** Null when `draft` is a whole answer. */
export function nextMenu(game: Game, seat: Seat, question: Question, draft: readonly Choice[]): Menu | null {
  const first = draft[0];
  const rest = draft.slice(1);
  if (isPlay(first)) return playMenus(game, seat, first)[rest.length] ?? null;
  if (first?.do === "trade") {
    return rest.at(-1)?.do === "send" ? null : composeMenu(game, offerOf(game, seat, first.seat, rest));
  }
  if (first?.do === "accept" && game.state.offer) return tradeBackMenu(game, game.state.offer, rest);
  if (rest.length > 0) return null;
  if (first?.do === "legend") return costMenu(game, seat, null);
  if (question.kind !== "keepCharacter") return null;
  return { question: { kind: "giveUpAdvantage" }, choices: cardChoices("discard", game.party(seat).hand) };
}

/** The draft after one more prompt's picks. */
export function extendDraft(draft: readonly Choice[], picks: readonly Choice[]): readonly Choice[] {
  const [pick] = picks;
  if (pick?.do === "back") return [];
  if (pick?.do !== "withdraw") return [...draft, ...picks];
  return draft.toSpliced(
    draft.findLastIndex((added) => "card" in added && added.card === pick.card),
    1,
  );
}

import { type AreaCard, type Card, type CardSet, DECKS, type Locale, MIN_PLAYERS } from "../../rules";
import { cardText, dieRanges, inLocale } from "../../rules/text";
import { range } from "../../rules/text/parts";
import { FRAME_WORDS, type FrameWords } from "./words";

/** All that a card says, as plain text. */
export interface Face {
  name: string;
  /** Its numbers, kinds and copies. Empty for a mission. */
  stats: string;
  lines: string[];
  flavour: string | null;
}

function statsOf(words: FrameWords, card: Card, kinds: string[]): string[] {
  const { terms } = words;
  switch (card.kind) {
    case "character":
    case "legend":
      return [words.combat(card.combat), words.speed(card.speed), ...card.skills.map((skill) => terms[skill])];
    case "area":
      return [words.level(card.level), ...kinds, ...(card.trade ? [terms.trade] : [])];
    case "advantage":
      return [terms[card.form === "instant" ? card.timing : card.form], terms[card.type]];
    case "encounter":
      return [
        words.level(card.level),
        ...(card.form === "event" ? [terms.event] : [...kinds, words.combat(card.combat)]),
      ];
    case "mission":
    case "final":
      return [];
  }
}

function areaLines(words: FrameWords, area: AreaCard): string[] {
  const results = dieRanges(area).map(({ from, to, encounters, special }) =>
    words.result(range(from, to), special ? "special" : encounters),
  );
  const { advantages, recruit, mission } = area.rewards;
  const rewards = [
    ...(advantages ? [words.draw(advantages)] : []),
    ...(recruit ? [words.recruit] : []),
    ...(mission ? [words.mission] : []),
  ];
  return [words.roll(results), ...(rewards.length > 0 ? [words.rewards(rewards)] : [])];
}

export function faceOf(set: CardSet, locale: Locale, card: Card): Face {
  const words = FRAME_WORDS[locale];
  const { name, flavour, lines, kinds } = cardText(set, locale, card.id);
  const copies = "copies" in card && card.copies > 1 ? [words.copies(card.copies)] : [];
  return {
    name,
    stats: [...statsOf(words, card, kinds), ...copies].join(" · "),
    lines: [...(card.kind === "area" ? areaLines(words, card) : []), ...lines.map(({ text }) => text)],
    flavour,
  };
}

/** The piles that have cards, each in the author's order. */
export function pilesOf(set: CardSet): { kind: Card["kind"]; cards: Card[] }[] {
  return DECKS.map((kind) => ({ kind, cards: set.cards.filter((card) => card.kind === kind) })).filter(
    ({ cards }) => cards.length > 0,
  );
}

export function setAsText(set: CardSet, locale: Locale): string {
  const words = FRAME_WORDS[locale];
  const cardAsText = (card: Card): string => {
    const { name, stats, lines, flavour } = faceOf(set, locale, card);
    return [`${name} [${card.id}]`, stats, ...lines, flavour && `~ ${flavour}`].filter(Boolean).join("\n  ");
  };
  return [
    `${inLocale(set.data.name, locale)}\n${words.summary(set.cards.length, MIN_PLAYERS, set.maxPlayers)}`,
    ...pilesOf(set).flatMap(({ kind, cards }) => [`== ${words.piles[kind]} ==`, ...cards.map(cardAsText)]),
  ].join("\n\n");
}

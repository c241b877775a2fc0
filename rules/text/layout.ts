import type { Ability, Action, Powers } from "../cards/schema/action";
import type { AreaCard, Card, FinalCard, MissionCard, Step } from "../cards/schema/card";
import type { Effect } from "../cards/schema/effect";
import type { Condition } from "../cards/schema/modifier";
import type { CardId } from "../cards/schema/terms";
import { itemAt } from "../engine/lists";
import { dieRanges } from "./die-ranges";
import type { Language } from "./language";
import type { Names } from "./names";
import { join, type Phrase, plainText, range, t } from "./parts";
import { abilitiesOf, type Scene, sceneOf } from "./scene";
import { asLines, fullSentence, headed, inline, leadIn, type Marks, opened, type Sentence } from "./sentences";
import { mergePassives, type Passives, same } from "./shapes";

// The order of a card's lines is the same in every language. The words of each line are the language's own.

export type Quest = MissionCard | FinalCard;

export interface CardWords {
  marks: Marks;
  headings: Record<"onSeek" | "specialReward" | "onWin" | "onLoss" | "bonus", Phrase>;
  /** Heads an area's special result, with the faces that give it. */
  specialResult(faces: readonly string[]): Phrase;
  /** Said to "you", with the choice of a target first where no effect introduces it. */
  effects(scene: Scene, effects: readonly Effect[]): Sentence[];
  trap(scene: Scene, effects: readonly Effect[]): Sentence[];
  passives(names: Names, passives: Passives, inArea: boolean): Phrase;
  /** Its timing, cost and limit. An advantage's frame shows its timing. */
  abilityHeading(ability: Ability): Phrase;
  /** A sentence of its own, so that it plainly covers all that follows. */
  restriction(names: Names, when: Condition, of: "ability" | "advantage"): Phrase;
  /** Opens the first sentence of an interruption. */
  moments(names: Names, action: Action): Phrase;
  /** For an interruption that names no moment (R10.1). */
  anyTime(of: "ability" | "advantage"): Phrase;
  /** The sentences for one step that is done `count` times. */
  step(names: Names, step: Step, count: number, route: Quest["route"]): Phrase[];
  /** Stands for a step that is the same as the one before. */
  sameAgain: Phrase;
  /** Heads steps that are all in the same kinds of area, which then say only their tasks. */
  place(names: Names, kinds: readonly string[]): Phrase;
  tasks(names: Names, tasks: Step["tasks"]): Phrase;
  /** What a list of steps leaves unsaid about its route. */
  routes: Record<NonNullable<Quest["route"]>, Phrase>;
  /** A party that holds an area can still lose its progress by failing, since a lost fight expels it. */
  keepsProgress: Record<"holding" | "always", Phrase>;
  crisis(names: Names, card: FinalCard): Phrase;
}

function actionLines(words: CardWords, names: Names, action: Action, heading?: Phrase): Phrase[] {
  const { when } = action;
  const of = heading ? "ability" : "advantage";
  const only = when ? [{ text: words.restriction(names, when, of) }] : [];
  if (action.timing === "interruption" && !action.answers && !when) only.push({ text: words.anyTime(of) });
  const sentences = words.effects(sceneOf(names, action), action.effects);
  return asLines(words.marks, [...only, ...opened(words.moments(names, action), sentences)], heading);
}

function passiveLines(words: CardWords, names: Names, passives: Powers["passives"], inArea: boolean): Phrase[] {
  return mergePassives(passives).map((group) => fullSentence(words.marks, words.passives(names, group, inArea)));
}

function powerLines(words: CardWords, names: Names, { passives, abilities }: Powers): Phrase[] {
  return [
    ...passiveLines(words, names, passives, false),
    ...abilities.flatMap((ability) => actionLines(words, names, ability, words.abilityHeading(ability))),
  ];
}

function questLines(words: CardWords, names: Names, { steps, route, keepsProgress }: Quest): Phrase[] {
  const { marks } = words;
  const line = (sentences: Phrase[]): Phrase =>
    join(
      sentences.map((each) => fullSentence(marks, each)),
      marks.gap,
    );
  const first = itemAt(steps, 0);
  // With one step there is no progress to keep, and with no tasks nothing to fail.
  const mayFail = steps.slice(1).some(({ tasks }) => tasks.length > 0);
  const kept = keepsProgress && mayFail ? [words.keepsProgress[route === "hold" ? "holding" : "always"]] : [];
  if (steps.every((step) => same(step, first))) {
    return [line([...words.step(names, first, steps.length, route), ...kept])];
  }

  const isOnePlace = steps.every(({ at }) => same(at, first.at));
  const said = (step: Step): Phrase[] =>
    isOnePlace ? [words.tasks(names, step.tasks)] : words.step(names, step, 1, route);
  const notes = !route || (route === "hold" && kept.length > 0) ? kept : [words.routes[route], ...kept];
  return [
    ...(isOnePlace ? [leadIn(marks, words.place(names, first.at))] : []),
    ...steps.map((step, at) => t`${at + 1}. ${line(same(step, steps[at - 1]) ? [words.sameAgain] : said(step))}`),
    ...(notes.length > 0 ? [line(notes)] : []),
  ];
}

function bonusLines(words: CardWords, names: Names, bonus: Powers): Phrase[] {
  const lines = powerLines(words, names, bonus);
  // An ability has a heading of its own.
  return bonus.passives.length === 0 && lines.length > 0
    ? [leadIn(words.marks, words.headings.bonus), ...lines]
    : headed(words.marks, words.headings.bonus, lines);
}

function specialFaces(area: AreaCard): string[] {
  return dieRanges(area).flatMap(({ from, to, special }) => (special ? [range(from, to)] : []));
}

export function cardLines(words: CardWords): Language["card"] {
  const { marks, headings } = words;
  return (names: Names, card: Card): Phrase[] => {
    const scene = sceneOf(names, null);
    const script = (effects: readonly Effect[] | undefined, heading: Phrase = ""): Phrase[] =>
      asLines(marks, words.effects(scene, effects ?? []), heading);
    switch (card.kind) {
      case "character":
      case "legend":
        return powerLines(words, names, card);
      case "area":
        return [
          ...passiveLines(words, names, card.passives, true),
          ...script(card.onSeek, headings.onSeek),
          ...script(card.special, words.specialResult(specialFaces(card))),
          ...script(card.rewards.special, headings.specialReward),
        ];
      case "mission":
        return [...questLines(words, names, card), ...bonusLines(words, names, card.bonus)];
      case "final":
        return [...questLines(words, names, card), fullSentence(marks, words.crisis(names, card))];
      case "encounter":
        if (card.form === "event") return script(card.effects);
        return [...script(card.onWin, headings.onWin), ...script(card.onLoss, headings.onLoss)];
      case "advantage":
        if (card.form === "instant") return actionLines(words, names, card);
        return card.form === "trap" ? asLines(marks, words.trap(scene, card.effects)) : powerLines(words, names, card);
    }
  };
}

/** What tells an ability from the others of its card: what it does, and its number too if another does the same. */
export function abilityLabel(words: CardWords, names: Names, card: CardId, index: number): Phrase | null {
  const { marks } = words;
  const summaries = abilitiesOf(names, card).map((ability) =>
    inline(marks, words.effects(sceneOf(names, ability), ability.effects)),
  );
  if (summaries.length < 2) return null;
  const summary = summaries[index] ?? "";
  const isShared = summaries.filter((other) => plainText(other) === plainText(summary)).length > 1;
  return t`${names.card(card)}${isShared ? marks.bracket(`${index + 1}`) : ""}${marks.colon}${summary}`;
}

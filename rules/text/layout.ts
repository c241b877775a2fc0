import type { Ability, Action, Powers } from "../cards/schema/action";
import type { Card, FinalCard, MissionCard, Step } from "../cards/schema/card";
import type { Effect } from "../cards/schema/effect";
import type { CardId } from "../cards/schema/terms";
import type { Language } from "./language";
import type { Names } from "./names";
import { join, type Phrase, plainText, range, t } from "./parts";
import { abilitiesOf, type Scene, sceneOf } from "./scene";
import { asLines, fullSentence, headed, inline, type Marks, opened, type Sentence } from "./sentences";
import { mergePassives, type Passives, type Run, runsOf, same } from "./shapes";

// The order of a card's lines is the same in every language. The words of each line are the language's own.

export type Quest = MissionCard | FinalCard;

export interface CardWords {
  marks: Marks;
  headings: Record<"onSeek" | "specialResult" | "specialReward" | "onWin" | "onLoss" | "bonus", Phrase>;
  /** Said to "you", with the choice of a target first where no effect introduces it. */
  effects(scene: Scene, effects: readonly Effect[]): Sentence[];
  trap(scene: Scene, effects: readonly Effect[]): Sentence[];
  passives(names: Names, passives: Passives, inArea: boolean): Phrase;
  /** Its timing, cost and limits. An advantage's frame shows its timing. */
  abilityHeading(names: Names, ability: Ability): Phrase;
  advantageHeading(names: Names, action: Action): Phrase;
  /** Opens the first sentence of an interruption. */
  moments(names: Names, action: Action): Phrase;
  steps(names: Names, steps: Run<Step>, quest: Quest): Phrase;
  /** Heads steps that are all in the same kinds of area, which then say only their tasks. */
  place(names: Names, kinds: readonly string[]): Phrase;
  tasks(names: Names, steps: Run<Step>): Phrase;
  /** `merged` when the steps took one line. */
  route(quest: Quest, merged: boolean): Phrase[];
  crisis(names: Names, card: FinalCard): Phrase;
}

function actionLines(words: CardWords, names: Names, action: Action, heading: Phrase): Phrase[] {
  const sentences = words.effects(sceneOf(names, action), action.effects);
  return asLines(words.marks, opened(words.moments(names, action), sentences), heading);
}

function passiveLines(words: CardWords, names: Names, passives: Powers["passives"], inArea: boolean): Phrase[] {
  return mergePassives(passives).map((group) => fullSentence(words.marks, words.passives(names, group, inArea)));
}

function powerLines(words: CardWords, names: Names, { passives, abilities }: Powers): Phrase[] {
  return [
    ...passiveLines(words, names, passives, false),
    ...abilities.flatMap((ability) => actionLines(words, names, ability, words.abilityHeading(names, ability))),
  ];
}

function questLines(words: CardWords, names: Names, quest: Quest): Phrase[] {
  const runs = runsOf(quest.steps);
  const place = quest.steps[0]?.at ?? [];
  const isOnePlace = runs.length > 1 && quest.steps.every(({ at }) => same(at, place));
  const steps = runs.map((run) => {
    const line = fullSentence(words.marks, isOnePlace ? words.tasks(names, run) : words.steps(names, run, quest));
    return runs.length > 1 ? t`${range(run.from, run.to)}. ${line}` : line;
  });
  if (isOnePlace) steps.unshift(words.place(names, place));
  const notes = quest.steps.length > 1 ? words.route(quest, runs.length === 1) : [];
  const route = notes.map((note) => fullSentence(words.marks, note));
  return route.length > 0 ? [...steps, join(route, words.marks.gap)] : steps;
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
          ...script(card.special, headings.specialResult),
          ...script(card.rewards.special, headings.specialReward),
        ];
      case "mission":
        return [
          ...questLines(words, names, card),
          ...headed(marks, headings.bonus, powerLines(words, names, card.bonus)),
        ];
      case "final":
        return [...questLines(words, names, card), fullSentence(marks, words.crisis(names, card))];
      case "encounter":
        if (card.form === "event") return script(card.effects);
        return [...script(card.onWin, headings.onWin), ...script(card.onLoss, headings.onLoss)];
      case "advantage":
        if (card.form === "instant") return actionLines(words, names, card, words.advantageHeading(names, card));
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

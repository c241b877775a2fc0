import type { Ability } from "../../cards/schema/action";
import type { Step, Task } from "../../cards/schema/card";
import { isOnceARound } from "../../engine/plays";
import type { CardWords, Quest } from "../layout";
import type { Names } from "../names";
import { join, keyword, type Phrase, plainText, t } from "../parts";
import { targetUpFront } from "../scene";
import { opened } from "../sentences";
import { runsOf } from "../shapes";
import { circumstance, fact, whenever } from "./conditions";
import { sentencesOf } from "./effects";
import { capital, counted, inTurn, marks, numberWord, or, type Subject, times, YOU } from "./grammar";
import { advantages, aFoe, anArea, areaOf, aTarget, CRISIS, changeList, SPEED_CHECK, TRAP } from "./terms";

const VICTIMS: Subject = { text: "each party here", form: "singular", pronoun: "it", each: true };
const COSTS = { exhaust: keyword("exhaust", "exhaust"), discard: "discard an advantage" } as const;

function abilityHeading(ability: Ability): Phrase {
  const { timing, cost } = ability;
  const terms = join([cost ? COSTS[cost] : "", isOnceARound(ability) ? "once a round" : ""], ", ");
  return t`${keyword(timing, timing)}${marks.bracket(terms)}`;
}

function taskText(names: Names, task: Task): Phrase {
  switch (task.do) {
    case "fight":
      return t`defeat ${aFoe(names, task.kind, task.combat, task.perRival)}`;
    case "check":
      return t`beat ${task.over}${task.perRival ? ` (+${task.perRival} per rival)` : ""} in a ${SPEED_CHECK}`;
    case "pay":
      return t`discard ${advantages(task.count)}`;
    case "encounters":
      return t`survive ${counted(task.count, "encounter")}`;
  }
}

function taskList(names: Names, tasks: readonly Task[]): Phrase {
  const each = runsOf(tasks).map(({ item, length }) =>
    join([taskText(names, item), length > 1 ? `${times(length)} in a row` : ""], " "),
  );
  return inTurn(each);
}

function step(names: Names, { at, tasks }: Step, count: number, route: Quest["route"]): Phrase[] {
  const where = anArea(names, at);
  const todo = taskList(names, tasks);
  const isVisit = tasks.length === 0;
  if (count === 1) return [isVisit ? t`visit ${where}` : t`in ${where}, ${todo}`];
  const several = numberWord(count);
  if (route === "tour") {
    const areas = t`${several} different ${areaOf(names, at)}s`;
    return [isVisit ? t`visit ${areas}` : t`in each of ${areas}, ${todo}`];
  }
  const staying = route === "hold" ? " without leaving" : "";
  if (isVisit) return [t`spend ${several} rounds in ${where}${staying}`];
  return [t`in ${where}, ${todo}`, `do this ${times(count)}${staying}, in separate rounds`];
}

export const cardWords: CardWords = {
  marks,
  headings: {
    specialReward: keyword("specialReward", "EX reward"),
    onSeek: "If you seek this area",
    onWin: "On a win",
    onLoss: "On a loss",
    bonus: keyword("bonus", "Bonus"),
  },
  specialResult: (faces) => t`if you ${keyword("specialResult", `roll ${plainText(or(faces))}`)} to explore`,
  effects: (scene, effects) => {
    const target = targetUpFront(scene);
    const terse = !target && !scene.action?.answers;
    return [...(target ? [{ text: t`choose ${aTarget(target)}` }] : []), ...sentencesOf(scene, YOU, effects, terse)];
  },
  trap: (scene, effects) => opened(t`when this ${TRAP} springs, `, sentencesOf(scene, VICTIMS, effects)),
  passives: (names, { changes, when }, inArea) =>
    join(
      [
        inArea ? "parties here get" : "",
        changeList(changes),
        when ? circumstance(names, when, inArea ? "they" : "you") : "",
      ],
      " ",
    ),
  abilityHeading,
  restriction: (names, when, of) => t`${of === "ability" ? "use" : "play"} only if you ${fact(names, when, "plural")}`,
  moments: (names, { answers }) => (answers ? t`${whenever(names, answers)}, ` : ""),
  anyTime: (of) => `${of === "ability" ? "use" : "play"} at any time`,
  step,
  sameAgain: "do the same again",
  place: (names, kinds) => t`in ${anArea(names, kinds)}, one step a round`,
  tasks: (names, tasks) => (tasks.length === 0 ? "spend a round there" : taskList(names, tasks)),
  routes: { hold: "leaving the area erases your progress", tour: "each step needs a different area" },
  keepsProgress: { holding: "only leaving the area erases your progress", always: "failing costs no progress" },
  crisis: (names, { crisis, crisisTasks }) =>
    t`${CRISIS} after ${crisis} ${crisis === 1 ? "round" : "rounds"}: ${capital(taskList(names, crisisTasks))}`,
};

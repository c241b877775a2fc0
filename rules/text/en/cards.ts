import type { Ability, Action } from "../../cards/schema/action";
import type { Step, Task } from "../../cards/schema/card";
import { isOnceARound } from "../../engine/plays";
import type { CardWords, Quest } from "../layout";
import type { Names } from "../names";
import { join, keyword, type Phrase, t } from "../parts";
import { targetUpFront } from "../scene";
import { opened } from "../sentences";
import { type Run, runsOf } from "../shapes";
import { circumstance, whenever } from "./conditions";
import { sentencesOf } from "./effects";
import { capital, counted, inTurn, marks, numberWord, type Subject, times, YOU } from "./grammar";
import { advantages, aFoe, anArea, areaOf, aTarget, CRISIS, changeList, SPEED_CHECK } from "./terms";

const VICTIMS: Subject = { text: "each party here", form: "singular", pronoun: "it", each: true };
const COSTS = { exhaust: keyword("exhaust", "exhaust"), discard: "discard an advantage" } as const;

function restriction(names: Names, { when }: Action): Phrase {
  return when ? t`only ${circumstance(names, when)}` : "";
}

function abilityHeading(names: Names, ability: Ability): Phrase {
  const { timing, cost } = ability;
  const limit = isOnceARound(ability) ? "once a round" : "";
  return join([keyword(timing, timing), limit, restriction(names, ability), cost ? COSTS[cost] : ""], ", ");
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
    join([taskText(names, item), length > 1 ? times(length) : ""], " "),
  );
  return capital(inTurn(each));
}

function steps(names: Names, { item: { at, tasks }, length }: Run<Step>, { route }: Quest): Phrase {
  const isTour = route === "tour" && length > 1;
  const where = isTour ? t`${numberWord(length)} different ${areaOf(names, at)}s` : anArea(names, at);
  const repeats = route === "hold" ? `${numberWord(length)} rounds running` : times(length);
  const often = length > 1 && !isTour ? repeats : "";
  if (tasks.length === 0) return join([t`visit ${where}`, often], " ");
  return t`${join([t`in ${where}`, often], ", ")}: ${taskList(names, tasks)}`;
}

export const cardWords: CardWords = {
  marks,
  headings: {
    specialResult: keyword("specialResult", "Special roll"),
    specialReward: keyword("specialReward", "EX reward"),
    onSeek: "If you seek this area",
    onWin: "On a win",
    onLoss: "On a loss",
    bonus: keyword("bonus", "Bonus"),
  },
  effects: (scene, effects) => {
    const target = targetUpFront(scene);
    const terse = !target && !scene.action?.answers;
    return [...(target ? [{ text: t`choose ${aTarget(target)}` }] : []), ...sentencesOf(scene, YOU, effects, terse)];
  },
  trap: (scene, effects) => opened(t`when ${keyword("trap", "sprung")}, `, sentencesOf(scene, VICTIMS, effects)),
  passives: (names, { changes, when }, inArea) =>
    join([inArea ? "parties here get" : "", changeList(changes), when ? circumstance(names, when) : ""], " "),
  abilityHeading,
  advantageHeading: restriction,
  moments: (names, { answers }) => (answers ? t`${whenever(names, answers)}, ` : ""),
  steps,
  place: (names, kinds) => t`In ${anArea(names, kinds)}, one step a round:`,
  tasks: (names, { item: { tasks }, length }) =>
    tasks.length === 0
      ? t`spend ${counted(length, "round")} there`
      : join([length > 1 ? times(length) : "", taskList(names, tasks)], ": "),
  route: ({ route, keepsProgress }, merged) => [
    ...(route === "hold" ? [`${keepsProgress ? "only " : ""}leaving the area erases your progress`] : []),
    ...(route === "tour" && !merged ? ["each step needs a different area"] : []),
    ...(keepsProgress && route !== "hold" ? ["failing a step keeps your progress"] : []),
  ],
  crisis: (names, { crisis, crisisTasks }) =>
    t`${CRISIS} after ${crisis} ${crisis === 1 ? "round" : "rounds"}: ${taskList(names, crisisTasks)}`,
};

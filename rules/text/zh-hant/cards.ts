import type { Ability, Action } from "../../cards/schema/action";
import type { Step, Task } from "../../cards/schema/card";
import type { Timing } from "../../cards/schema/terms";
import { isOnceARound } from "../../engine/plays";
import type { CardWords, Quest } from "../layout";
import type { Names } from "../names";
import { join, keyword, type Phrase, series, t } from "../parts";
import { targetUpFront } from "../scene";
import { opened } from "../sentences";
import { type Run, runsOf } from "../shapes";
import { fact, whenever } from "./conditions";
import { sentencesOf } from "./effects";
import { advantages, areaKinds, aTarget, CRISIS, changeList, FATES, foe, marks, SPEED_CHECK } from "./terms";
import { type Subject, YOU } from "./verbs";

const VICTIMS: Subject = { text: "此區域的每支隊伍", again: "該隊伍", each: true };
const TIMINGS: Record<Timing, string> = { reset: "重置", movement: "移動", combat: "戰鬥", interruption: "中斷" };
const COSTS = { exhaust: FATES.exhaust, discard: `棄掉${advantages(1)}` } as const;

function restriction(names: Names, { when }: Action): Phrase {
  return when ? t`僅限${fact(names, when)}時` : "";
}

function abilityHeading(names: Names, ability: Ability): Phrase {
  const limits = [isOnceARound(ability) ? "每回合一次" : "", restriction(names, ability)];
  const cost = ability.cost ? COSTS[ability.cost] : "";
  return join([keyword(ability.timing, TIMINGS[ability.timing]), ...limits, cost], "，");
}

function taskText(names: Names, task: Task): Phrase {
  switch (task.do) {
    case "fight":
      return t`擊敗${foe(names, task.kind, task.combat, task.perRival)}`;
    case "check":
      return t`通過${SPEED_CHECK}（大於 ${task.over}${task.perRival ? `，每有一名對手 +${task.perRival}` : ""}）`;
    case "pay":
      return `棄掉${advantages(task.count)}`;
    case "encounters":
      return `撐過 ${task.count} 次遭遇`;
  }
}

function taskList(names: Names, tasks: readonly Task[]): Phrase {
  const each = runsOf(tasks).map(
    ({ item, length }) => t`${length > 1 ? `連續 ${length} 次` : ""}${taskText(names, item)}`,
  );
  return series(each, "，", "，再");
}

function steps(names: Names, { item: { at, tasks }, length }: Run<Step>, { route }: Quest): Phrase {
  const kinds = areaKinds(names, at);
  const todo = taskList(names, tasks);
  if (length === 1) return tasks.length === 0 ? t`造訪${kinds}` : t`在${kinds}：${todo}`;
  if (route === "tour") {
    return tasks.length === 0 ? t`造訪 ${length} 處不同的${kinds}` : t`在 ${length} 處不同的${kinds}：${todo}`;
  }
  if (route === "hold") {
    return tasks.length === 0 ? t`在${kinds}連續停留 ${length} 回合` : t`在${kinds}，連續 ${length} 回合：${todo}`;
  }
  return tasks.length === 0 ? t`造訪${kinds} ${length} 次` : t`在${kinds}，共 ${length} 次：${todo}`;
}

export const cardWords: CardWords = {
  marks,
  headings: {
    specialResult: keyword("specialResult", "特殊結果"),
    specialReward: keyword("specialReward", "EX 獎賞"),
    onSeek: "發現此區域時",
    onWin: "獲勝時",
    onLoss: "落敗時",
    bonus: keyword("bonus", "完成加成"),
  },
  effects: (scene, effects) => {
    const target = targetUpFront(scene);
    return [...(target ? [{ text: t`選擇${aTarget(target)}` }] : []), ...sentencesOf(scene, YOU, effects)];
  },
  trap: (scene, effects) => opened(t`${keyword("trap", "觸發")}時，`, sentencesOf(scene, VICTIMS, effects)),
  passives: (names, { changes, when }, inArea) =>
    t`${inArea ? "此區域的隊伍" : ""}${when ? t`${fact(names, when)}時，` : ""}${changeList(changes)}`,
  abilityHeading,
  advantageHeading: restriction,
  moments: (names, { answers }) => (answers ? t`${whenever(names, answers)}，` : ""),
  steps,
  place: (names, kinds) => t`在${areaKinds(names, kinds)}，每回合一步：`,
  tasks: (names, { item: { tasks }, length }) =>
    tasks.length === 0 ? `停留 ${length} 回合` : t`${length > 1 ? "每一步都要" : ""}${taskList(names, tasks)}`,
  route: ({ route, keepsProgress }, merged) => [
    ...(route === "hold" ? [keepsProgress ? "只有離開該區域才會使進度歸零" : "離開該區域則進度歸零"] : []),
    ...(route === "tour" && !merged ? ["每一步須在不同的區域"] : []),
    ...(keepsProgress && route !== "hold" ? ["失敗時保留進度"] : []),
  ],
  crisis: (names, { crisis, crisisTasks }) => t`${CRISIS}（${crisis} 回合後）：${taskList(names, crisisTasks)}`,
};

import type { Ability } from "../../cards/schema/action";
import type { Step, Task } from "../../cards/schema/card";
import type { Timing } from "../../cards/schema/terms";
import { isOnceARound } from "../../engine/plays";
import type { CardWords, Quest } from "../layout";
import type { Names } from "../names";
import { join, keyword, type Phrase, series, t } from "../parts";
import { targetUpFront } from "../scene";
import { opened } from "../sentences";
import { runsOf } from "../shapes";
import { fact, whenever } from "./conditions";
import { sentencesOf } from "./effects";
import { advantages, areaKinds, aTarget, CRISIS, changeList, FATES, foe, marks, SPEED_CHECK, TRAP } from "./terms";
import { type Subject, YOU } from "./verbs";

const VICTIMS: Subject = { text: "此區域的每支隊伍", again: "該隊伍", each: true };
const TIMINGS: Record<Timing, string> = { reset: "重置", movement: "移動", combat: "戰鬥", interruption: "中斷" };
const COSTS = { exhaust: FATES.exhaust, discard: `棄掉${advantages(1)}` } as const;

function abilityHeading(ability: Ability): Phrase {
  const { timing, cost } = ability;
  const terms = join([cost ? COSTS[cost] : "", isOnceARound(ability) ? "每回合一次" : ""], "，");
  return t`${keyword(timing, TIMINGS[timing])}${marks.bracket(terms)}`;
}

function taskText(names: Names, task: Task): Phrase {
  switch (task.do) {
    case "fight":
      return t`擊敗${foe(names, task.kind, task.combat, task.perRival)}`;
    case "check":
      return t`通過${SPEED_CHECK}（須大於 ${task.over}${task.perRival ? `，每有 1 名對手 +${task.perRival}` : ""}）`;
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

function step(names: Names, { at, tasks }: Step, count: number, route: Quest["route"]): Phrase[] {
  const kinds = areaKinds(names, at);
  const todo = taskList(names, tasks);
  const isVisit = tasks.length === 0;
  if (count === 1) return [isVisit ? t`造訪${kinds}` : t`在${kinds}${todo}`];
  if (route === "tour")
    return [isVisit ? t`造訪 ${count} 處不同的${kinds}` : t`在 ${count} 處不同的${kinds}分別${todo}`];
  const staying = route === "hold" ? "，期間不得離開" : "";
  if (isVisit) return [t`在${kinds}停留 ${count} 回合${staying}`];
  return [t`在${kinds}${todo}`, `須完成 ${count} 次，每回合限一次${staying}`];
}

export const cardWords: CardWords = {
  marks,
  headings: {
    specialReward: keyword("specialReward", "EX 獎賞"),
    onSeek: "發現此區域時",
    onWin: "獲勝時",
    onLoss: "落敗時",
    bonus: keyword("bonus", "完成加成"),
  },
  specialResult: (faces) => t`探索${keyword("specialResult", `擲出 ${faces.join("、")}`)} 時`,
  effects: (scene, effects) => {
    const target = targetUpFront(scene);
    return [...(target ? [{ text: t`選擇${aTarget(target)}` }] : []), ...sentencesOf(scene, YOU, effects)];
  },
  trap: (scene, effects) => opened(t`此${TRAP}觸發時，`, sentencesOf(scene, VICTIMS, effects)),
  passives: (names, { changes, when }, inArea) =>
    t`${inArea ? "此區域的隊伍" : ""}${when ? t`${fact(names, when)}時，` : ""}${changeList(changes)}`,
  abilityHeading,
  restriction: (names, when, of) => t`僅限${fact(names, when)}時${of === "ability" ? "使用" : "打出"}`,
  moments: (names, { answers }) => (answers ? t`${whenever(names, answers)}，` : ""),
  anyTime: (of) => (of === "ability" ? "可隨時使用" : "可隨時打出"),
  step,
  sameAgain: "同上，再做一次",
  place: (names, kinds) => t`在${areaKinds(names, kinds)}依序完成，每回合一步`,
  tasks: (names, tasks) => (tasks.length === 0 ? "停留 1 回合" : taskList(names, tasks)),
  routes: { hold: "離開該區域則進度歸零", tour: "每一步須在不同的區域" },
  keepsProgress: { holding: "只有離開該區域才會使進度歸零", always: "失敗仍保留進度" },
  crisis: (names, { crisis, crisisTasks }) => t`${CRISIS}（${crisis} 回合後）：${taskList(names, crisisTasks)}`,
};

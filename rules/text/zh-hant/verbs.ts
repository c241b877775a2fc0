import type { Fate, Group, Verb } from "../../cards/schema/effect";
import { keyword, type Phrase, signed, t } from "../parts";
import { answersOnly, defaultDuration, type Scene, targetIntroducedBy, targetMention, themOf } from "../scene";
import type { Sentence } from "../sentences";
import { type Boosts, splitChanges } from "../shapes";
import { advantages, aTarget, changeList, DURATIONS, EXPEL, FATES, foe, GUARDIAN, LOSE_TURN, RECRUIT } from "./terms";

/** Who a clause is about. */
export interface Subject {
  readonly text: Phrase;
  /** What it is called once it has been named. */
  readonly again: string;
  /** It stands for several parties, one at a time. */
  readonly each?: boolean;
}

export const YOU: Subject = { text: "你", again: "你" };

export function again(subject: Subject): Subject {
  return { text: subject.again, again: subject.again };
}

export function isYou(subject: Subject): boolean {
  return subject.again === YOU.again;
}

export interface Predicate extends Sentence {
  /** What befalls "you" keeps its subject, and a change of a number takes no conjunction. */
  readonly mood?: "befalls" | "change";
}

/** A predicate, or whole sentences about something else. */
export type Clause = Predicate | Sentence[];

const theTarget = targetMention(aTarget);

const THEM = {
  attacker: "攻擊方",
  trapper: "設置陷阱的隊伍",
  opponent: "敵方隊伍",
  rival: "該對手",
  party: "該隊伍",
  interrupted: "被你中斷的隊伍",
} as const;

/** Who `group` is, as seen from `from`. */
export function partyIn(scene: Scene, from: Subject, effect: object, group: Group): Subject {
  const its = isYou(from) ? "" : "其";
  switch (group) {
    case "target":
      if (scene.action?.target?.pick === "character") return { text: "該角色的隊伍", again: "該隊伍" };
      return { text: theTarget(scene, effect, "該對手"), again: "該對手" };
    case "opponent":
      return { text: `${its}敵方隊伍`, again: "該隊伍" };
    case "them":
      return { text: THEM[themOf(scene)], again: themOf(scene) === "rival" ? "該對手" : "該隊伍" };
    case "rivalsHere":
      return { text: `${its}同區域的每名對手`, again: "該對手", each: true };
    case "rivals":
      return { text: `${its}每名對手`, again: "該對手", each: true };
    case "everyone":
      return { text: "每位玩家", again: "該玩家", each: true };
  }
}

function fateClause(scene: Scene, subject: Subject, verb: Extract<Verb, { do: Fate }>): Clause {
  const own = isYou(subject) ? "你" : "自己";
  const characters = {
    one: `${own}的一名角色`,
    all: `${own}的所有角色`,
    strongest: `${own}戰鬥力最高的角色`,
    target: theTarget(scene, verb, "該角色"),
    self: "此角色",
  }[verb.which];
  if (verb.do === "nullify") return { text: t`將${characters}${FATES.nullify}` };
  if (verb.do !== "kill") return { text: t`${FATES[verb.do]}${characters}` };
  if (verb.which === "one") return { text: t`讓${characters}死亡` };
  if (verb.which === "target" || (verb.which === "self" && !isYou(subject))) return { text: t`殺死${characters}` };
  const whose = { all: t`${subject.text}的所有角色`, strongest: t`${subject.text}戰鬥力最高的角色`, self: characters };
  return [{ text: t`${whose[verb.which]}死亡` }];
}

function foeOf(scene: Scene, subject: Subject): Phrase {
  if (!isYou(subject)) return t`${subject.text}面對的生物`;
  if (answersOnly(scene, ({ on }) => on === "attempt")) return "該任務的每個敵人";
  if (scene.action?.answers?.some(({ on }) => on === "attempt")) return "每個敵人";
  // Only a moment brings a creature in for 該 to point back at.
  return scene.action?.answers ? "該生物" : "敵方生物";
}

function scouted(scene: Scene, verb: Extract<Verb, { do: "scout" }>): Phrase {
  if (verb.at === "all") return "所有蓋著的";
  return targetIntroducedBy(scene, verb) ? "一張蓋著的" : "該區域的";
}

export function boostClause(scene: Scene, { changes, during }: Boosts): Predicate {
  const duration = during ?? defaultDuration(scene);
  const { counted } = splitChanges(changes);
  const span = duration === "fight" ? `在${DURATIONS.fight}中` : duration ? DURATIONS[duration] : "";
  const text = t`${span}${changeList(changes)}`;
  // The empty outcomes end the sentence, so that 每有 cannot seem to cover what follows.
  return { text, mood: "change", outcomes: counted.length > 0 ? [] : undefined };
}

export function verbClause(scene: Scene, subject: Subject, verb: Exclude<Verb, { do: "boost" }>): Clause {
  const named = scene.action?.answers !== undefined;
  switch (verb.do) {
    case "draw":
      return { text: `抽${advantages(verb.count)}` };
    case "recruit":
      return { text: t`${RECRUIT} 1 名角色` };
    case "discard":
      return { text: `${verb.random ? "隨機" : ""}棄掉${advantages(verb.count)}` };
    case "steal":
      return { text: t`從${partyIn(scene, subject, verb, verb.from).text}手中隨機奪取${advantages(1)}` };
    case "reclaim":
      return { text: `從棄牌堆拿取${advantages(1)}` };
    case "foe":
      return [{ text: t`${foeOf(scene, subject)}戰鬥力 ${signed(verb.amount)}` }];
    case "exhaust":
    case "ready":
    case "nullify":
    case "kill":
      return fateClause(scene, subject, verb);
    case "expel":
      return { text: t`被${EXPEL}`, mood: "befalls" };
    case "loseTurn":
      return { text: LOSE_TURN, mood: "befalls" };
    case "move":
      return { text: t`移動到${verb.to === "target" ? theTarget(scene, verb, "該區域") : "自選的另一個區域"}` };
    case "encounters":
      return { text: `面對 ${verb.count} 次遭遇` };
    case "fight":
      return { text: t`與${foe(scene.names, verb.kind, verb.combat)}戰鬥` };
    case "scout":
      return { text: t`查看${scouted(scene, verb)}${GUARDIAN}` };
    case "cancel":
      return { text: t`${keyword("cancel", "取消")}${named ? "其效果" : "一張優勢卡、能力、陷阱或事件的效果"}` };
    case "reroll":
      return { text: `重擲${verb.die === "opposing" ? "敵方" : isYou(subject) ? "你" : "自己"}的骰子` };
    case "escape":
      return { text: t`${keyword("escape", "逃離")}戰鬥` };
    case "rescue":
      return { text: named ? "使該角色免於死亡" : "使一名即將死亡的角色免於死亡" };
  }
}

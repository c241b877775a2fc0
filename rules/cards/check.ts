import { type CardSet, fitsStep, MIN_PLAYERS } from "./card-set";
import { powersOf, type Script, scriptsOf } from "./contents";
import type { Say } from "./messages";
import type { Action, Target, Trigger } from "./schema/action";
import type { Card, FinalCard, MissionCard, Task } from "./schema/card";
import { type Effect, flattenEffects } from "./schema/effect";
import type { Condition } from "./schema/modifier";
import type { Kind } from "./schema/set";

export interface SetProblem {
  /** The id of the card at fault, where there is one. */
  card: string | null;
  field: string;
  message: string;
}

type Report = (field: string, ...wording: Parameters<Say>) => void;

/** What a schema cannot see: references between cards, and effects that could never do anything. */
export function checkSet(set: CardSet, say: Say): SetProblem[] {
  const problems: SetProblem[] = [];
  const seen = new Set<string>();
  for (const card of set.cards) {
    const report: Report = (field, en, zh) => problems.push({ card: card.id, field, message: say(en, zh) });
    if (seen.has(card.id)) report("id", "another card has this id", "另一張卡牌已經用了這個 id");
    seen.add(card.id);
    checkKinds(set, card, report);
    for (const script of scriptsOf(card)) checkScript(card, script, report);
    if (card.kind === "mission" || card.kind === "final") checkMission(set, card, report);
    if (card.kind === "area" && card.table.includes("special") !== (card.special !== undefined)) {
      report(
        "special",
        'an area has a special result when, and only when, its table shows "special"',
        '骰表上有 "special" 的區域必須有特殊結果，其他區域則不能有',
      );
    }
  }
  if (set.maxPlayers < MIN_PLAYERS) {
    const needs = "4 missions, 8 advantages, 8 characters, 5 areas, 5 encounters and a final mission";
    const message = say(
      `two players need at least ${needs}`,
      "兩人遊戲至少需要 4 張任務、8 張優勢、8 張角色、5 張區域、5 張遭遇和 1 張最終任務",
    );
    problems.push({ card: null, field: "", message });
  }
  return problems;
}

function checkMission(set: CardSet, card: MissionCard | FinalCard, report: Report): void {
  // A tour must not run out of areas, and a party that holds an area cannot go on to another kind.
  const needed = card.route === "tour" ? card.steps.length : 1;
  card.steps.forEach((step, at) => {
    if (set.areas.filter((area) => fitsStep(area, step)).length < needed) {
      report(
        `steps.${at}.at`,
        `the set needs ${needed} or more areas of this kind that show the mission reward`,
        `這種區域中，至少要有 ${needed} 個帶有任務獎賞`,
      );
    }
    if ((card.kind === "final" || card.route === "hold") && step.at.join() !== card.steps[0]?.at.join()) {
      report(
        `steps.${at}.at`,
        "every step of a final mission, or of one that holds an area, names the same kinds",
        "最終任務或需要守住區域的任務，每個步驟都必須指定相同的區域種類",
      );
    }
  });
  if (card.kind === "final" && card.route === "tour")
    report("route", "a final mission cannot be a tour", '最終任務的路線不能是 "tour"');
}

function checkKinds(set: CardSet, card: Card, report: Report): void {
  const among = (known: Kind[], list: string) => (field: string, kinds: string[] | undefined) => {
    for (const kind of kinds ?? []) {
      if (!known.some(({ id }) => id === kind))
        report(field, `"${kind}" is not in ${list}`, `${list} 裡沒有 "${kind}"`);
    }
  };
  const areas = among(set.data.areaKinds, "areaKinds");
  const creatures = among(set.data.creatureKinds, "creatureKinds");
  const inCondition = (field: string, when: Condition | undefined): void => {
    if (when?.is === "inArea") areas(field, when.kinds);
    if (when?.is === "fightingCreature") creatures(field, when.kinds);
  };
  const inNodes = (field: string, nodes: readonly (Effect | Task)[]): void => {
    for (const node of nodes) {
      if (node.do === "fight") creatures(field, [node.kind]);
      if (node.do === "if") inCondition(field, node.when);
    }
  };

  if (card.kind === "area") areas("kinds", card.kinds);
  if ("creatureKind" in card) creatures("creatureKind", [card.creatureKind]);
  if (card.kind === "final") inNodes("crisisTasks", card.crisisTasks);
  for (const [at, step] of ("steps" in card ? card.steps : []).entries()) {
    areas(`steps.${at}.at`, step.at);
    inNodes(`steps.${at}.tasks`, step.tasks);
  }
  for (const { when } of (card.kind === "area" ? card : powersOf(card)).passives) inCondition("passives", when);
  for (const { field, effects, action } of scriptsOf(card)) {
    inNodes(field, flattenEffects(effects));
    inCondition(field, action?.when);
    for (const trigger of action?.answers ?? []) if (trigger.on === "encounter") creatures(field, trigger.kinds);
  }
}

function targetsNeeded(node: Effect): Target["pick"][] | null {
  if ("which" in node && node.which === "target") return ["character"];
  if ((node.do === "move" && node.to === "target") || (node.do === "scout" && node.at === "target")) return ["area"];
  const onParty = (node.do === "for" && node.who === "target") || (node.do === "steal" && node.from === "target");
  return onParty ? ["rival", "character"] : null;
}

const MOMENTS_NEEDED: Partial<Record<Effect["do"], Trigger["on"][]>> = {
  cancel: ["play", "trap", "encounter"],
  reroll: ["roll"],
  rescue: ["death"],
};

function mayAnswer(action: Action | null, moments: Trigger["on"][]): boolean {
  return action?.timing === "interruption" && (action.answers?.some(({ on }) => moments.includes(on)) ?? true);
}

function checkScript(card: Card, { field, effects, action }: Script, report: Report): void {
  const isCharacter = card.kind === "character" || card.kind === "legend";
  if (action?.answers && action.timing !== "interruption")
    report(field, "only an interruption answers moments", "只有中斷才能回應時機");
  if (action && "cost" in action && action.cost === "exhaust" && !isCharacter) {
    report(field, "only a character can be exhausted", "只有角色才能橫置");
  }
  for (const node of flattenEffects(effects)) {
    const targets = targetsNeeded(node);
    if (targets && !targets.some((pick) => pick === action?.target?.pick)) {
      report(
        field,
        `"${node.do}" needs a target that picks: ${targets.join(" or ")}`,
        `"${node.do}" 的目標必須選擇 ${targets.join(" 或 ")}`,
      );
    }
    const moments = MOMENTS_NEEDED[node.do];
    if (moments && !mayAnswer(action, moments)) {
      report(
        field,
        `"${node.do}" needs an interruption that answers: ${moments.join(" or ")}`,
        `"${node.do}" 只能用在回應 ${moments.join(" 或 ")} 的中斷`,
      );
    }
    const onThem = (node.do === "for" && node.who === "them") || (node.do === "steal" && node.from === "them");
    if (onThem && action?.timing !== "interruption")
      report(field, '"them" needs an interruption', '"them" 只能用在中斷');
    if ("which" in node && node.which === "self" && !isCharacter)
      report(field, '"self" needs a character', '"self" 只能用在角色');
  }
}

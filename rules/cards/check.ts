import { type CardSet, fitsStep, MIN_PLAYERS } from "./card-set";
import { powersOf, type Script, scriptsOf } from "./contents";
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

type Report = (field: string, message: string) => void;

/** What a schema cannot see: references between cards, and effects that could never do anything. */
export function checkSet(set: CardSet): SetProblem[] {
  const problems: SetProblem[] = [];
  const seen = new Set<string>();
  for (const card of set.cards) {
    const report: Report = (field, message) => problems.push({ card: card.id, field, message });
    if (seen.has(card.id)) report("id", "another card has this id");
    seen.add(card.id);
    checkKinds(set, card, report);
    for (const script of scriptsOf(card)) checkScript(card, script, report);
    if (card.kind === "mission" || card.kind === "final") checkMission(set, card, report);
    if (card.kind === "area" && card.table.includes("special") !== (card.special !== undefined)) {
      report("special", 'an area has a special result when, and only when, its table shows "special"');
    }
  }
  if (set.maxPlayers < MIN_PLAYERS) {
    const needs = "4 missions, 8 advantages, 8 characters, 5 areas, 5 encounters and a final mission";
    problems.push({ card: null, field: "", message: `two players need at least ${needs}` });
  }
  return problems;
}

function checkMission(set: CardSet, card: MissionCard | FinalCard, report: Report): void {
  // A tour must not run out of areas, and a party that holds an area cannot go on to another kind.
  const needed = card.route === "tour" ? card.steps.length : 1;
  card.steps.forEach((step, at) => {
    if (set.areas.filter((area) => fitsStep(area, step)).length < needed) {
      report(`steps.${at}.at`, `the set needs ${needed} or more areas of this kind that show the mission reward`);
    }
    if ((card.kind === "final" || card.route === "hold") && step.at.join() !== card.steps[0]?.at.join()) {
      report(`steps.${at}.at`, "every step of a final mission, or of one that holds an area, names the same kinds");
    }
  });
  if (card.kind === "final" && card.route === "tour") report("route", "a final mission cannot be a tour");
}

function checkKinds(set: CardSet, card: Card, report: Report): void {
  const among = (known: Kind[], list: string) => (field: string, kinds: string[] | undefined) => {
    for (const kind of kinds ?? []) {
      if (!known.some(({ id }) => id === kind)) report(field, `"${kind}" is not in ${list}`);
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
  if (action?.answers && action.timing !== "interruption") report(field, "only an interruption answers moments");
  if (action && "cost" in action && action.cost === "exhaust" && !isCharacter) {
    report(field, "only a character can be exhausted");
  }
  for (const node of flattenEffects(effects)) {
    const targets = targetsNeeded(node);
    if (targets && !targets.some((pick) => pick === action?.target?.pick)) {
      report(field, `"${node.do}" needs a target that picks: ${targets.join(" or ")}`);
    }
    const moments = MOMENTS_NEEDED[node.do];
    if (moments && !mayAnswer(action, moments)) {
      report(field, `"${node.do}" needs an interruption that answers: ${moments.join(" or ")}`);
    }
    const onThem = (node.do === "for" && node.who === "them") || (node.do === "steal" && node.from === "them");
    if (onThem && action?.timing !== "interruption") report(field, '"them" needs an interruption');
    if ("which" in node && node.which === "self" && !isCharacter) report(field, '"self" needs a character');
  }
}

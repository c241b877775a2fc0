import { powersOf, scriptsOf } from "../cards/contents";
import type { Ability, Action, Target, Trigger } from "../cards/schema/action";
import { type Effect, flattenEffects } from "../cards/schema/effect";
import type { CardId } from "../cards/schema/terms";
import type { Asked } from "../engine/prompt";
import type { Names } from "./names";
import type { Phrase } from "./parts";
import { same } from "./shapes";

/** What an effect's words depend on, besides its subject. */
export interface Scene {
  readonly names: Names;
  readonly action: Action | null;
  /** The effect that introduces the target ("a rival"). All others refer back to it ("that rival"). */
  readonly introducer: Effect | null;
}

function pickNamedBy(effect: Effect): Target["pick"] | null {
  if ("which" in effect) return effect.which === "target" ? "character" : null;
  if ((effect.do === "move" && effect.to === "target") || (effect.do === "scout" && effect.at === "target")) {
    return "area";
  }
  const party = effect.do === "for" ? effect.who : effect.do === "steal" ? effect.from : null;
  return party === "target" ? "rival" : null;
}

/** A target folds into a sentence only if its first mention always happens. Otherwise it is chosen up front. */
export function sceneOf(names: Names, action: Action | null): Scene {
  const first = flattenEffects(action?.effects ?? []).find((effect) => pickNamedBy(effect) !== null);
  const opener = first?.do === "for" ? first.effects[0]?.do : null;
  const folds =
    first !== undefined &&
    action?.effects.includes(first) &&
    pickNamedBy(first) === action.target?.pick &&
    opener !== "if" &&
    opener !== "for";
  return { names, action, introducer: folds ? first : null };
}

/** The target, if no effect introduces it. */
export function targetUpFront({ action, introducer }: Scene): Target | null {
  return introducer ? null : (action?.target ?? null);
}

/** The target, if this effect introduces it. */
export function targetIntroducedBy(scene: Scene, effect: object): Target | null {
  return scene.introducer === effect ? (scene.action?.target ?? null) : null;
}

/** A language's way to mention the target: as `describe` has it where the effect introduces it, or else as `named`. */
export function targetMention(
  describe: (target: Target) => Phrase,
): (scene: Scene, effect: object, named: string) => Phrase {
  return (scene, effect, named) => {
    const target = targetIntroducedBy(scene, effect);
    return target ? describe(target) : named;
  };
}

/** One branch of a choice, whose card has already named its target. */
export function branchOf(names: Names, question: Asked, index: number): { scene: Scene; effects: readonly Effect[] } {
  if (question.kind !== "branch") throw new Error(`A "${question.kind}" question has no branches`);
  const script = scriptsOf(names.set.card(question.card)).find(({ effects }) =>
    flattenEffects(effects).some((effect) => effect.do === "choose" && same(effect.branches, question.branches)),
  );
  return {
    scene: { names, action: script?.action ?? null, introducer: null },
    effects: question.branches[index] ?? [],
  };
}

/** For a card that can be played or used: the target that it asks for, where all its uses agree. */
export function targetOf(names: Names, card: CardId): Target | null {
  const targets = scriptsOf(names.set.card(card)).flatMap(({ action }) => action?.target ?? []);
  return targets.every((target) => same(target, targets[0])) ? (targets[0] ?? null) : null;
}

export function abilitiesOf(names: Names, card: CardId): Ability[] {
  return powersOf(names.set.card(card)).abilities;
}

/** Whether the action names its moments, and all of them pass the test. */
export function answersOnly({ action }: Scene, test: (trigger: Trigger) => boolean): boolean {
  return action?.answers?.every(test) ?? false;
}

/** R1.9: how long a boost with no stated duration lasts, or null where that is obvious or depends on the moment. */
export function defaultDuration(scene: Scene): "fight" | "round" | null {
  if (scene.action?.timing === "combat") return null;
  if (scene.action?.timing !== "interruption") return "round";
  if (answersOnly(scene, (each) => each.on === "attack" || (each.on === "roll" && each.of === "fight"))) return "fight";
  return answersOnly(scene, ({ on }) => on === "encounter" || on === "attempt" || on === "trap") ? "round" : null;
}

/** What can be said of `them`, from the moments answered. */
export function themOf(scene: Scene): "attacker" | "trapper" | "opponent" | "rival" | "party" | "interrupted" {
  if (!scene.action?.answers) return "interrupted";
  if (answersOnly(scene, ({ on }) => on === "attack")) return "attacker";
  if (answersOnly(scene, ({ on }) => on === "trap")) return "trapper";
  if (answersOnly(scene, (each) => each.on === "roll" && each.of === "fight" && each.whose === "yours"))
    return "opponent";
  return answersOnly(scene, ({ whose }) => whose === "rival") ? "rival" : "party";
}

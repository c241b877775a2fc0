import { powersOf } from "../cards/contents";
import type { Action, Target, Trigger } from "../cards/schema/action";
import type { Condition } from "../cards/schema/modifier";
import type { CardId, Skill, Timing } from "../cards/schema/terms";
import { distinct } from "../engine/lists";
import { abilityObstacle, actionFor, type Obstacle, type Play, playObstacle } from "../engine/plays";
import type { Asked, Question } from "../engine/prompt";
import { cardsInForce } from "../engine/totals";
import type { Sight } from "./sight";

export type Reason =
  /** `otherQuestion`: what is asked takes no card or ability at all. */
  | { is: "notYourTurn" | "otherQuestion" | "nullified" | "exhausted" | "emptyHand" | "used" }
  | { is: "timing"; timing: Exclude<Timing, "interruption"> }
  | { is: "otherMoment"; answers: readonly Trigger[] }
  | { is: "condition"; when: Condition }
  | { is: "target"; target: Target }
  /** `hasSkill`: somebody has it, but is exhausted or nullified. */
  | { is: "payer"; skill: Skill; hasSkill: boolean };

export interface Unplayable {
  card: CardId;
  /** Null for an advantage in hand. */
  ability: number | null;
  reason: Reason;
}

const PLAY_KINDS: readonly Asked["kind"][] = [
  "reset",
  "movement",
  "interaction",
  "explore",
  "reward",
  "fight",
  "moment",
];

function takesPlays(question: Asked): question is Asked & Question {
  return PLAY_KINDS.includes(question.kind);
}

function untimely({ game: { state }, seat }: Sight, { timing, answers = [] }: Action): Reason {
  if (timing === "interruption") return { is: "otherMoment", answers };
  if (timing !== state.phase) return { is: "timing", timing };
  return { is: state.turn === seat ? "otherQuestion" : "notYourTurn" };
}

function explain(sight: Sight, play: Play, obstacle: Obstacle): Reason {
  const { set } = sight.game;
  const action = actionFor(set, play);
  if (obstacle === "exhausted" || obstacle === "emptyHand" || obstacle === "used") return { is: obstacle };
  if (obstacle === "timing") return untimely(sight, action);
  if (obstacle === "condition" && action.when) return { is: "condition", when: action.when };
  if (obstacle === "target" && action.target) return { is: "target", target: action.target };
  const { type: skill } = set.advantage(play.card);
  if (skill === "plot") throw new Error(`Nothing in a plot explains "${obstacle}"`);
  const { characters } = sight.game.party(sight.seat);
  return { is: "payer", skill, hasSkill: characters.some(({ card }) => set.character(card).skills.includes(skill)) };
}

function reasonFor(sight: Sight, play: Play): Reason | null {
  const { game, seat, prompt } = sight;
  if (play.do === "use" && !cardsInForce(game.party(seat)).includes(play.card)) return { is: "nullified" };
  if (!prompt) return { is: "notYourTurn" };
  if (!takesPlays(prompt.question)) return { is: "otherQuestion" };
  const obstacle =
    play.do === "play"
      ? playObstacle(game, seat, game.set.advantage(play.card), prompt.question)
      : abilityObstacle(game, seat, play.card, play.ability, prompt.question);
  return obstacle && explain(sight, play, obstacle);
}

/** Each advantage in hand and each activated ability that the viewer is not offered, with why. */
export function unplayable(sight: Sight): Unplayable[] {
  const { game, seat } = sight;
  const party = game.party(seat);
  const inPlay = distinct([...party.characters.map(({ card }) => card), ...cardsInForce(party)]);
  const plays = [
    ...distinct(party.hand).map((card): Play => ({ do: "play", card })),
    ...inPlay.flatMap((card) =>
      powersOf(game.set.card(card)).abilities.map((_, ability): Play => ({ do: "use", card, ability })),
    ),
  ];
  return plays.flatMap((play) => {
    const reason = reasonFor(sight, play);
    return reason ? { card: play.card, ability: play.do === "use" ? play.ability : null, reason } : [];
  });
}

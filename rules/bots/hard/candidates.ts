import type { CardSet } from "../../cards/card-set";
import { answerPrompt, openPrompt } from "../../engine/asking";
import { cloneState } from "../../engine/clone";
import { Game } from "../../engine/game";
import { isPlay } from "../../engine/plays";
import type { Asked, Choice, Prompt } from "../../engine/prompt";
import type { GameState } from "../../engine/state";
import { type View, viewFor } from "../../engine/view";
import { chooseNormal, type Rated } from "../normal";
import type { Random } from "../random";

/** How many options are weighed, for the questions where looking ahead pays. */
const BREADTH: Partial<Record<Asked["kind"], number>> = {
  movement: 5,
  interaction: 3,
  reward: 3,
  branch: 2,
};

function isAction(choice: Choice): boolean {
  return !isPlay(choice) && choice.do !== "reveal" && choice.do !== "trade";
}

/** An option that `normal` puts this much worth behind its best is not looked at, until the final mission is out. */
const CLEAR_GAP = 4;
/** Playouts spend cards less well than `normal`, so it is overruled on a card only for more than this. */
const CARD_DOUBT = 1.5;

/** An option to weigh, and how far behind the best `normal` puts it, in worth. */
export interface Candidate {
  id: string;
  behind: number;
}

/** Whether more than a round's reward hangs on the cards played now. */
function isTense({ engine, table }: View): boolean {
  return (
    table.open.finalMission !== null ||
    engine.stack.some(({ kind }) => kind === "attempt") ||
    table.open.phase === "interaction"
  );
}

/** The options to weigh, `normal`'s choice first. With only that one, there is nothing to search. */
export function shortlist(view: View, { question: { kind } }: Prompt, rated: readonly Rated[]): Candidate[] {
  // Revealing any sooner than one's own move only lets rivals use the news first.
  const [first, ...others] = rated.filter(({ choice }) => choice.do !== "reveal" || kind === "movement");
  if (!first) return [];
  const favourite = { id: first.id, behind: 0 };
  const breadth = BREADTH[kind];
  if (kind === "fight" || kind === "moment") {
    // The question is whether to spend a card at all. An ability is back next round.
    const other = others.find(({ choice }) => (first.choice.do === "pass" ? isPlay(choice) : choice.do === "pass"));
    return other && first.choice.do !== "use" && isTense(view)
      ? [favourite, { id: other.id, behind: CARD_DOUBT }]
      : [favourite];
  }
  // Playouts know nothing of trades, and would follow a play with a worse move than a search finds.
  if (!breadth || !isAction(first.choice)) return [favourite];
  const gap = view.table.open.finalMission === null ? CLEAR_GAP : Number.POSITIVE_INFINITY;
  const actions = others
    .filter(({ choice }) => isAction(choice) && (kind !== "reward" || choice.do !== "pass"))
    .map(({ id, score }) => ({ id, behind: first.score - score }))
    .filter(({ behind }) => behind < gap)
    .slice(0, breadth - 1);
  const reveal = others.filter(({ choice }) => choice.do === "reveal").map(({ id }) => ({ id, behind: 1 }));
  return [favourite, ...actions, ...reveal];
}

/** An option with the rest of its chain, as `normal` would finish it. That is the same in every world of the view. */
export function wholeAnswer(
  set: CardSet,
  world: GameState,
  asked: Prompt,
  id: string,
  random: Random,
): readonly Choice[] {
  const game = new Game(set, cloneState(world));
  const { seat } = asked;
  let prompt: Prompt | null = asked;
  let optionIds = [id];
  while (prompt) {
    const refusal = answerPrompt(game, { seat, promptId: prompt.id, optionIds });
    if (refusal) throw new Error(`An offered pick was refused: ${refusal}`);
    prompt = game.party(seat).draft.length > 0 ? openPrompt(game, seat) : null;
    if (prompt) optionIds = chooseNormal(set, viewFor(set, game.state, seat), prompt, random);
  }
  return game.party(seat).draft;
}

import type { CardId } from "../cards/schema/terms";
import type { Choice, Option, Question } from "../engine/prompt";
import type { Sight } from "../guidance/sight";
import { completions } from "./answers";
import { compare, UNKNOWN } from "./chances";
import { type Forecast, forecastOf, reckon } from "./forecast";
import { type Stake, stakeAt, stakeOf } from "./stakes";
import { answer, step } from "./step";
import { type World, worldOf } from "./world";

export interface PromptForecast {
  /** What is already on its way to the dice. */
  standing: Forecast | null;
  /** By option id: for those that change `standing`, or that lead to dice where nothing stands. */
  options: ReadonlyMap<string, Forecast>;
}

/** No answer to these questions changes any odds. */
const QUIET: readonly Question["kind"][] = [
  "keepCharacter",
  "hire",
  "takeAdvantage",
  "discardArea",
  "saveArea",
  "answerTrade",
  "reveal",
  "steal",
];
const IDLE: readonly Choice["do"][] = ["back", "reveal", "rest", "trade", "draw", "recruit", "legend"];

const UNSEEN_AREA: Forecast = { ...UNKNOWN, stake: "guardian", contests: [], helps: [] };

/** The height of the stack between one action of a turn and the next. */
function groundOf({ game }: World): number {
  return game.state.stack.findLastIndex(({ kind }) => kind === "turn" || kind === "round") + 1;
}

/** Runs the world on to the first thing that is at stake. A choice on the way has a prompt and odds of its own. */
function runToStake(world: World, ground: number): Stake | null {
  const { state } = world.game;
  while (state.stack.length > ground) {
    const stake = stakeAt(world, state.stack.length - 1);
    if (stake) return stake;
    const fork = step(world, null);
    if (fork) return fork.by === "dice" ? stakeOf(world, "hazard", ground) : null;
  }
  return null;
}

function forecastAhead(world: World, ground: number): Forecast | null {
  const stake = runToStake(world, ground);
  if (!stake) return null;
  const reckoning = reckon(world, stake);
  return reckoning.rolls || reckoning.draws || stake.kind === "attempt" ? forecastOf(world, stake, reckoning) : null;
}

/** The innermost stake that dice have yet to settle. */
function standingStake(world: World, question: Question): { stake: Stake; forecast: Forecast } | null {
  const ground = groundOf(world);
  const stakes = world.game.state.stack.flatMap((_, at) => stakeAt(world, at) ?? []).reverse();
  const { moment } = question.kind === "moment" ? question : { moment: null };
  if (moment?.on === "trap" && moment.victims.includes(world.seat)) stakes.push(stakeOf(world, "hazard", ground));
  for (const stake of stakes) {
    const reckoning = reckon(world, stake);
    const diceInPlay = stake.kind === "fight" || stake.kind === "check" || stake.kind === "explore";
    if (diceInPlay || reckoning.rolls || reckoning.draws)
      return { stake, forecast: forecastOf(world, stake, reckoning) };
  }
  return null;
}

function after(world: World, picks: readonly Choice[]): World {
  const next = world.fork();
  answer(next, null, next.seat, picks);
  return next;
}

/** By the best of the ways to finish the answer. Null if that changes nothing. */
function changed(worlds: World[], stake: Stake, standing: Forecast): Forecast | null {
  const [best] = worlds
    .map((world) => ({ world, reckoning: reckon(world, stake) }))
    .sort((a, b) => compare(b.reckoning.chances, a.reckoning.chances));
  return best && compare(best.reckoning.chances, standing) !== 0 ? forecastOf(best.world, stake, best.reckoning) : null;
}

/** The odds of a viewer's open prompt. */
export function forecastPrompt(sight: Sight): PromptForecast {
  const { prompt, engine } = sight.view;
  const asking = engine.stack.at(-1);
  const options = new Map<string, Forecast>();
  if (!prompt || asking?.kind !== "prompt") return { standing: null, options };
  const { question } = asking;
  if (QUIET.includes(question.kind) || prompt.question.kind === "composeTrade") return { standing: null, options };

  const world = worldOf(sight);
  const ground = groundOf(world);
  const standing = standingStake(world, question);
  const draft = engine.deciding?.draft ?? [];

  function forecastFor({ choice }: Option): Forecast | null {
    if (IDLE.includes((draft[0] ?? choice).do) || IDLE.includes(choice.do) || choice.do === "pass") return null;
    if (question.kind === "reset" && choice.do === "discard" && draft.length === 0) return null;
    if (choice.do === "seek" && choice.area === null) return UNSEEN_AREA;
    const ways = completions(world.game, world.seat, question, [...draft, choice]);
    if (standing)
      return changed(
        ways.map((picks) => after(world, picks)),
        standing.stake,
        standing.forecast,
      );
    return ways.length === 1 && ways[0] ? forecastAhead(after(world, ways[0]), ground) : null;
  }

  for (const option of prompt.max === 1 ? prompt.options : []) {
    const forecast = forecastFor(option);
    if (forecast) options.set(option.id, forecast);
  }
  // The exploration roll cannot be declined.
  return { standing: standing?.forecast ?? options.get("explore") ?? null, options };
}

function areaExplored({ game, seat }: Sight, choice: Choice): CardId | null {
  if (choice.do === "move" || choice.do === "seek") return choice.area;
  return choice.do === "explore" ? game.party(seat).area : null;
}

/** R7.1: that the exploration roll brings an encounter, in the area that this choice explores or leads to. */
export function encounterChance(sight: Sight, choice: Choice): number | null {
  const area = areaExplored(sight, choice);
  if (area === null) return null;
  const { table } = sight.game.set.area(area);
  return table.filter((result) => result !== "special" && result > 0).length / table.length;
}

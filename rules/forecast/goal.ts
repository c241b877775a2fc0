import type { CardId } from "../cards/schema/terms";
import { canReveal, passedAt } from "../engine/missions";
import { completedMissions } from "../engine/totals";
import type { Sight } from "../guidance/sight";
import type { Recall } from "./alone";
import { bestQuest } from "./best-quest";
import { forecastOf } from "./forecast";
import { crisisQuest, type Quest, questOf } from "./quests";
import { stakeAt } from "./stakes";
import { type World, worldOf } from "./world";

/**
 * `attempt` a step, `seek` an area for it, or `prepare` a party that has no real chance at it. `watch` is for a viewer with
 * no try left at the Crisis.
 */
export type Goal =
  { kind: "start" | "reveal" | "watch" } | ({ kind: "attempt" | "seek" | "prepare" | "crisis" } & Quest);

/** Where a party has no chance by itself, a card must give this much for trying to be better advice than growing. */
const WORTH_A_CARD = 1 / 4;

function goalOf(quest: Quest): Goal {
  const { area, odds, lack } = quest;
  if (area === null) return { kind: "seek", ...quest };
  return {
    kind: lack === null || odds?.helps.some(({ win }) => win >= WORTH_A_CARD) ? "attempt" : "prepare",
    ...quest,
  };
}

/** Its earlier tasks are behind it, so it is forecast from where it stands. */
function underWay(world: World): Goal | null {
  const { game, seat } = world;
  const at = game.state.stack.findIndex(({ kind }) => kind === "attempt");
  const frame = game.state.stack[at];
  const stake = stakeAt(world, at);
  if (!stake || frame?.kind !== "attempt") return null;
  const quest = { ...questOf(world, frame.card), area: game.party(seat).area, odds: forecastOf(world, stake) };
  return { kind: game.state.phase === "crisis" ? "crisis" : "attempt", ...quest };
}

function finalGoal(world: World, final: CardId, crisisRound: number, recall?: Recall): Goal {
  const { game, seat } = world;
  const stepsLeft = game.set.final(final).steps.length - passedAt(game, seat, final).length;
  // One step can be tried in each round.
  const inTime = stepsLeft <= crisisRound - game.state.round + 1;
  return inTime ? goalOf(bestQuest(world, [final], recall)) : { kind: "crisis", ...crisisQuest(world, final) };
}

/** What a player is working towards. Null once they have resigned, or the game is over. */
export function goalFor(sight: Sight, recall?: Recall): Goal | null {
  const { seat } = sight;
  const { phase, finalMission, crisisRound } = sight.view.table.open;
  if (phase === "over" || sight.game.state.resigned.includes(seat)) return null;
  if (phase === "setup") return { kind: "start" };
  const world = worldOf(sight);
  const { game } = world;
  const party = game.party(seat);
  const qualified = completedMissions(party) > 0;
  const begun = underWay(world);
  if (begun) return begun;
  if (canReveal(game, seat)) return { kind: "reveal" };
  if (phase === "crisis" && finalMission !== null) {
    const toCome = game.state.stack.some((frame) => frame.kind === "round" && frame.waiting.includes(seat));
    return qualified && toCome ? { kind: "crisis", ...crisisQuest(world, finalMission) } : { kind: "watch" };
  }
  if (qualified && finalMission !== null && crisisRound !== null)
    return finalGoal(world, finalMission, crisisRound, recall);
  const missions = [...party.missions.map(({ card }) => card), ...party.secretMissions];
  return missions.length > 0 ? goalOf(bestQuest(world, missions, recall)) : null;
}

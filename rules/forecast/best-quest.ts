import type { CardId } from "../cards/schema/terms";
import { itemAt } from "../engine/lists";
import { alone, keyOf, type Recall } from "./alone";
import { forecastOf, type Reckoning, reckon } from "./forecast";
import { type Quest, questOf, type Try, triesAt } from "./quests";
import type { World } from "./world";

function stepsLeft({ step, steps }: Quest): number {
  return steps - step + 1;
}

/** The try with the best chance for each step that its mission has left. On a tie, the first. */
function likeliest(tries: Try[]): Quest | null {
  let best: (Try & { reckoning: Reckoning; merit: number }) | null = null;
  // Encounters are slow to count out, so they come last, and only if they could come out ahead.
  for (const each of tries.toSorted((a, b) => Number(a.draws) - Number(b.draws))) {
    if (best && best.merit >= 1 / stepsLeft(each.quest)) continue;
    const reckoning = reckon(each.world, each.stake);
    const merit = reckoning.chances.win / stepsLeft(each.quest);
    if (!best || merit > best.merit) best = { reckoning, merit, ...each };
  }
  return best && { ...best.quest, odds: forecastOf(best.world, best.stake, best.reckoning) };
}

/** The try that lacks least. */
function nearest(tries: Try[]): Quest | null {
  const [best] = tries.toSorted((a, b) => (a.quest.lack?.amount ?? 0) - (b.quest.lack?.amount ?? 0));
  return best ? { ...best.quest, odds: best.draws ? null : forecastOf(best.world, best.stake) } : null;
}

/** With no area, if none in play fits any of these missions. */
export function bestQuest(whole: World, missions: readonly CardId[], recall?: Recall): Quest {
  const world = alone(whole);
  return recall ? recall(keyOf(world, missions), () => bestOf(world, missions)) : bestOf(world, missions);
}

function bestOf(world: World, missions: readonly CardId[]): Quest {
  const tries = missions.flatMap((mission) => triesAt(world, mission));
  const found = likeliest(tries.filter(({ quest }) => quest.lack === null)) ?? nearest(tries);
  return (
    found ??
    itemAt(
      missions.map((mission) => questOf(world, mission)).sort((a, b) => stepsLeft(a) - stepsLeft(b)),
      0,
    )
  );
}

import type { Locale } from "../../cards/schema/terms";
import { itemAt } from "../../engine/lists";
import type { Forecast } from "../../forecast/forecast";
import type { Goal } from "../../forecast/goal";
import { isVague, percent } from "../../odds";
import { Names, type Reader } from "../names";
import { type Phrase, type Text, toText } from "../parts";
import { english } from "./en";
import type { Chance, GoalWords } from "./words";
import { chinese } from "./zh-hant";

const LANGUAGES: Record<Locale, GoalWords> = { en: english, "zh-Hant": chinese };

function chanceOf(names: Names, odds: Forecast | null): Chance | null {
  if (!odds || isVague(odds)) return null;
  const now = percent(odds.win, odds.unknown);
  const [best] = odds.helps;
  const help = best && { card: names.card(best.card), chance: percent(best.win, best.unknown) };
  return { now, help: help && help.chance !== now ? help : null };
}

function phraseOf(words: GoalWords, names: Names, goal: Goal): Phrase {
  if (!("mission" in goal)) return words[goal.kind];
  const { kind, mission, step, steps, area, odds, lack } = goal;
  if (kind === "crisis") return words.crisis(names.card(mission), chanceOf(names, odds));
  const task = words.step(names.card(mission), step, steps);
  if (kind === "prepare" && lack) return words.prepare(names.card(mission), lack);
  if (kind !== "seek") return words.attempt(task, area === null ? null : names.card(area), chanceOf(names, odds));
  const { at } = itemAt(names.set.mission(mission).steps, step - 1);
  return words.seek(
    names.card(mission),
    at.map((id) => names.areaKind(id).one),
  );
}

/** What follows "Your goal:". */
export function goalText(reader: Reader, goal: Goal): Text {
  return toText(phraseOf(LANGUAGES[reader.locale], new Names(reader), goal));
}

import type { Scene } from "../scene";
import type { LogEntry, Party, Prompt, Table } from "../types";
import type { HintKind } from "./documents";

/** What the viewer has before them. */
export interface Sight extends Pick<Scene, "table" | "cards"> {
  mine: Party;
  prompt: Pick<Prompt, "id" | "kind"> | null;
  entries: LogEntry[];
}

/** How far back in the log something still counts as having just happened. */
const RECENT_LINES = 24;

/** A hint on another subject would seem to be about these. */
const TENSE: Prompt["kind"][] = ["FIGHT", "MOMENT", "PICK_CHARACTER"];

function isUnderWay({ phase }: Table): boolean {
  return phase !== "SETUP" && phase !== "OVER";
}

/** The hints that fit, the most pressing first: what will soon be gone comes before what stays on the table. */
export function fittingHints(sight: Sight): HintKind[] {
  const { table, mine, cards, prompt, entries } = sight;
  const ownNews = entries.slice(-RECENT_LINES).filter(({ seat }) => seat === mine.seat);
  const asked: (HintKind | false | undefined)[] = [table.phase === "CRISIS" && "CRISIS", prompt?.kind];
  const around: typeof asked = [
    ownNews.some(({ fate }) => fate === "KILL") && "DEATH",
    mine.area === null && ownNews.some(({ type }) => type === "expelled") && "EXPELLED",
    mine.characters.some(({ nullified }) => nullified) && "NULLIFIED",
    mine.characters.some(({ exhausted }) => exhausted) && "EXHAUSTED",
    mine.resting && "RESTING",
    table.finalMission !== null && "FINAL_MISSION",
    mine.missions.some(({ completed }) => completed) && "MISSION_COMPLETED",
    mine.characters.some(({ card }) => cards.get(card)?.kind === "LEGEND") && "LEGEND",
    table.areas.some(({ traps }) => traps.length > 0) && "TRAP",
    table.areas.some(({ guardian }) => guardian) && "GUARDIAN",
    isUnderWay(table) && "ZOOM",
  ];
  const fits = prompt && TENSE.includes(prompt.kind) ? asked : [...asked, ...around];
  return fits.filter((kind) => typeof kind === "string");
}

/** The hint that goes with one question, or with one wait between questions. */
export interface Lesson {
  /** Null for a wait, and undefined before the first. */
  question?: string | null;
  hint: HintKind | null;
  /** Whether the hint has left the screen. No other takes its place. */
  isOver: boolean;
  seen: HintKind[];
}

export const FIRST_LESSON: Lesson = { hint: null, isOver: false, seen: [] };

export function dismissed(lesson: Lesson): Lesson {
  const { hint, isOver, seen } = lesson;
  return hint && !isOver ? { ...lesson, isOver: true, seen: [...seen, hint] } : lesson;
}

/** Gives `lesson` itself while nothing changes. A hint comes with its question or not at all, so nothing moves. */
export function nextLesson(lesson: Lesson, sight: Sight, due: HintKind[]): Lesson {
  const { prompt } = sight;
  // Each edit of a trade is a new prompt.
  const question = prompt?.kind === "COMPOSE_TRADE" ? prompt.kind : (prompt?.id ?? null);
  const isSame = question === lesson.question;
  if (isSame && (prompt || lesson.hint)) return lesson;
  const { seen } = lesson.question ? dismissed(lesson) : lesson;
  const hint = fittingHints(sight).find((kind) => due.includes(kind) && !seen.includes(kind)) ?? null;
  return isSame && !hint ? lesson : { question, hint, isOver: false, seen };
}

import { CardSet } from "./card-set";
import { checkSet, type SetProblem } from "./check";
import { childOf, explainIssue, ownCheck, quote, type Say, sayIn } from "./messages";
import { SET_FORMAT, setFile } from "./schema/set";
import type { Locale } from "./schema/terms";

export type ParsedSet = { ok: true; set: CardSet } | { ok: false; problems: SetProblem[] };

function problemAt(input: unknown, path: PropertyKey[], message: string): SetProblem {
  const id = childOf(childOf(childOf(input, path[0]), path[1]), "id");
  return typeof id === "string"
    ? { card: id, field: path.slice(2).join("."), message }
    : { card: null, field: path.join("."), message };
}

/** In a file of another format, or one that is no set, every other complaint would be noise. */
function formatProblem(input: unknown, say: Say): SetProblem | null {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    const message = say(
      `a set is a group of fields in { }, but this is ${quote(input, say)}`,
      `一套卡牌必須是用 { } 括住的一組欄位，這個檔案卻是 ${quote(input, say)}`,
    );
    return { card: null, field: "", message };
  }
  const format = childOf(input, "format");
  if (format === SET_FORMAT) return null;
  const found = format === undefined ? say("nothing", "空白") : quote(format, say);
  const message =
    typeof format === "number" && format > SET_FORMAT
      ? say(
          `the set is in a newer format (${format}) than this site reads (${SET_FORMAT}). Update Anima Table to use it`,
          `這套卡牌的格式（${format}）比本站支援的（${SET_FORMAT}）還新，請先更新 Anima Table`,
        )
      : say(
          `a card set must say "format": ${SET_FORMAT}, but this says ${found}`,
          `卡牌檔必須寫明 "format": ${SET_FORMAT}，目前卻是 ${found}`,
        );
  return { card: null, field: "format", message };
}

/** `locale` is the language of any problems. */
export function parseCardSet(input: unknown, locale: Locale = "en"): ParsedSet {
  const say = sayIn(locale);
  const wrongFormat = formatProblem(input, say);
  if (wrongFormat) return { ok: false, problems: [wrongFormat] };
  const parsed = setFile.safeParse(input, { error: (issue) => explainIssue(issue, say) });
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => problemAt(input, path, ownCheck(message, say)));
    return { ok: false, problems };
  }
  const set = new CardSet(parsed.data);
  const problems = checkSet(set, say);
  return problems.length > 0 ? { ok: false, problems } : { ok: true, set };
}

export function describeProblem({ card, field, message }: SetProblem, locale: Locale = "en"): string {
  const say = sayIn(locale);
  // People count a list's entries from 1.
  const path = field.replace(/\.(\d+)(?=\.|$)/g, (_, index) => ` #${Number(index) + 1}`).replaceAll(".", " > ");
  const place = [card && `${say("card", "卡牌")} ${quote(card, say)}`, path && `${say("field", "欄位")} ${path}`];
  return [place.filter(Boolean).join(say(", ", "，")), message].filter(Boolean).join(say(": ", "："));
}

/** For a set that is known to be good, where a fault is a bug. */
export function loadCardSet(input: unknown): CardSet {
  const parsed = parseCardSet(input);
  if (parsed.ok) return parsed.set;
  throw new Error(`Bad card set:\n${parsed.problems.map((problem) => describeProblem(problem)).join("\n")}`);
}

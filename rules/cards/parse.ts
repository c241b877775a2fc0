import { CardSet } from "./card-set";
import { checkSet, type SetProblem } from "./check";
import { childOf, explainIssue, quote } from "./messages";
import { SET_FORMAT, setFile } from "./schema/set";

export type ParsedSet = { ok: true; set: CardSet } | { ok: false; problems: SetProblem[] };

function problemAt(input: unknown, path: PropertyKey[], message: string): SetProblem {
  const id = childOf(childOf(childOf(input, path[0]), path[1]), "id");
  return typeof id === "string"
    ? { card: id, field: path.slice(2).join("."), message }
    : { card: null, field: path.join("."), message };
}

/** In a file of another format, or one that is no set, every other complaint would be noise. */
function formatProblem(input: unknown): SetProblem | null {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    return { card: null, field: "", message: `a set is a group of fields in { }, but this is ${quote(input)}` };
  }
  const format = childOf(input, "format");
  if (format === SET_FORMAT) return null;
  const message =
    typeof format === "number" && format > SET_FORMAT
      ? `the set is in a newer format (${format}) than this site reads (${SET_FORMAT}). Update Anima Table to use it`
      : `a card set must say "format": ${SET_FORMAT}, but this says ${format === undefined ? "nothing" : quote(format)}`;
  return { card: null, field: "format", message };
}

export function parseCardSet(input: unknown): ParsedSet {
  const wrongFormat = formatProblem(input);
  if (wrongFormat) return { ok: false, problems: [wrongFormat] };
  const parsed = setFile.safeParse(input, { error: explainIssue });
  if (!parsed.success) {
    return { ok: false, problems: parsed.error.issues.map(({ path, message }) => problemAt(input, path, message)) };
  }
  const set = new CardSet(parsed.data);
  const problems = checkSet(set);
  return problems.length > 0 ? { ok: false, problems } : { ok: true, set };
}

export function describeProblem({ card, field, message }: SetProblem): string {
  // People count a list's entries from 1.
  const path = field.replace(/\.(\d+)(?=\.|$)/g, (_, index) => ` #${Number(index) + 1}`).replaceAll(".", " > ");
  const place = [card && `card ${quote(card)}`, path && `field ${path}`].filter(Boolean).join(", ");
  return place ? `${place}: ${message}` : message;
}

/** For a set that is known to be good, where a fault is a bug. */
export function loadCardSet(input: unknown): CardSet {
  const parsed = parseCardSet(input);
  if (!parsed.ok) throw new Error(`Bad card set:\n${parsed.problems.map(describeProblem).join("\n")}`);
  return parsed.set;
}

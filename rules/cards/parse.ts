import { CardSet } from "./card-set";
import { checkSet, type SetProblem } from "./check";
import { setFile } from "./schema/set";

export type ParsedSet = { ok: true; set: CardSet } | { ok: false; problems: SetProblem[] };

function childOf(value: unknown, key: PropertyKey | undefined): unknown {
  return typeof value === "object" && value !== null && key !== undefined ? Reflect.get(value, key) : undefined;
}

function problemAt(input: unknown, path: PropertyKey[], message: string): SetProblem {
  const id = childOf(childOf(childOf(input, path[0]), path[1]), "id");
  return typeof id === "string"
    ? { card: id, field: path.slice(2).join("."), message }
    : { card: null, field: path.join("."), message };
}

export function parseCardSet(input: unknown): ParsedSet {
  const parsed = setFile.safeParse(input);
  if (!parsed.success) {
    return { ok: false, problems: parsed.error.issues.map(({ path, message }) => problemAt(input, path, message)) };
  }
  const set = new CardSet(parsed.data);
  const problems = checkSet(set);
  return problems.length > 0 ? { ok: false, problems } : { ok: true, set };
}

export function describeProblem({ card, field, message }: SetProblem): string {
  const place = [card && `card "${card}"`, field && `field ${field}`].filter(Boolean).join(", ");
  return place ? `${place}: ${message}` : message;
}

/** For a set that is known to be good, where a fault is a bug. */
export function loadCardSet(input: unknown): CardSet {
  const parsed = parseCardSet(input);
  if (!parsed.ok) throw new Error(`Bad card set:\n${parsed.problems.map(describeProblem).join("\n")}`);
  return parsed.set;
}

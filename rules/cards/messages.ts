import type { z } from "zod";

type Issue = z.core.$ZodRawIssue;

const TYPE_NAMES: Record<string, string> = {
  string: "text in double quotes",
  number: "a number, with no quotes",
  int: "a whole number",
  boolean: "true or false, with no quotes",
  array: "a list in [ ]",
  object: "a group of fields in { }",
  record: 'a text for each language, such as { "en": "Some words" }',
};

/** A value as its author would recognise it, kept short. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "a group of fields";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}

export function childOf(value: unknown, key: PropertyKey | undefined): unknown {
  return typeof value === "object" && value !== null && key !== undefined ? Reflect.get(value, key) : undefined;
}

function mustBe(wanted: string, found: unknown): string {
  return found === undefined ? `is missing, and must be ${wanted}` : `must be ${wanted}, but is ${quote(found)}`;
}

function oneOf(values: readonly unknown[]): string {
  return `${values.length > 1 ? "one of " : ""}${values.map(quote).join(", ")}`;
}

function outOfRange(side: "least" | "most", bound: number | bigint, { input }: Issue): string {
  if (typeof input === "string") return `must have at ${side} ${bound} ${bound === 1 ? "character" : "characters"}`;
  if (!Array.isArray(input)) return mustBe(`at ${side} ${bound}`, input);
  return `must have at ${side} ${bound} ${bound === 1 ? "entry" : "entries"}, but has ${input.length}`;
}

function unknownFields(keys: string[], schema: unknown): string {
  const known = Object.keys(childOf(schema, "shape") ?? {});
  const choices =
    known.length > 0 ? `The fields here are: ${known.join(", ")}` : 'The languages are "en" and "zh-Hant"';
  return `there is no field ${keys.slice(0, 5).map(quote).join(" or ")}. ${choices}`;
}

/** Says what is wrong with a field, to an author who is no programmer. */
export function explainIssue(issue: Issue): string | undefined {
  switch (issue.code) {
    case "invalid_type":
      return mustBe(TYPE_NAMES[issue.expected] ?? issue.expected, issue.input);
    case "invalid_value":
      return mustBe(oneOf(issue.values), issue.input);
    case "too_small":
      return outOfRange("least", issue.minimum, issue);
    case "too_big":
      return outOfRange("most", issue.maximum, issue);
    case "unrecognized_keys":
      return unknownFields(issue.keys, issue.inst);
    case "invalid_key":
      return 'is no language: use "en" or "zh-Hant"';
    case "invalid_union":
      if ("options" in issue && Array.isArray(issue.options)) {
        return mustBe(oneOf(issue.options), childOf(issue.input, issue.discriminator));
      }
      return mustBe(unionWanted(issue.path ?? []), issue.input);
    default:
      return undefined;
  }
}

/** Only a die table's faces and amounts come in several shapes with no field to tell them apart. */
function unionWanted(path: PropertyKey[]): string {
  return typeof path.at(-1) === "number"
    ? 'a number of encounters from 0 to 5, or "special"'
    : 'a whole number from -20 to 20, or a count such as { "each": 1, "per": "character" }';
}

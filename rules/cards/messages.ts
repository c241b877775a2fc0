import type { z } from "zod";
import type { Locale } from "./schema/terms";

type Issue = z.core.$ZodRawIssue;

/** Picks the reader's wording of a problem. */
export type Say = (en: string, zhHant: string) => string;

export function sayIn(locale: Locale): Say {
  return (en, zhHant) => (locale === "en" ? en : zhHant);
}

const TYPE_NAMES: Record<string, Parameters<Say>> = {
  string: ["text in double quotes", "用雙引號括住的文字"],
  number: ["a number, with no quotes", "不加引號的數字"],
  int: ["a whole number", "整數"],
  boolean: ["true or false, with no quotes", "不加引號的 true 或 false"],
  array: ["a list in [ ]", "用 [ ] 括住的清單"],
  object: ["a group of fields in { }", "用 { } 括住的一組欄位"],
  record: ['a text for each language, such as { "en": "Some words" }', '各語言的文字，例如 { "zh-Hant": "一些字" }'],
};

/** The schema words its own checks, in English. */
const OWN_CHECKS: Record<string, string> = {
  "use lower-case letters, digits and hyphens": "只能使用小寫英文字母、數字和連字號",
  "give the text in at least one language": "至少要提供一種語言的文字",
  "each upTo must be above the one before, and the last must be 6": "每個 upTo 都要比前一個大，最後一個必須是 6",
};

export function ownCheck(message: string, say: Say): string {
  return say(message, OWN_CHECKS[message] ?? message);
}

/** A value as its author would recognise it, kept short. */
export function quote(value: unknown, say: Say): string {
  if (Array.isArray(value)) return say("a list", "清單");
  if (typeof value === "object" && value !== null) return say("a group of fields", "一組欄位");
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}

export function childOf(value: unknown, key: PropertyKey | undefined): unknown {
  return typeof value === "object" && value !== null && key !== undefined ? Reflect.get(value, key) : undefined;
}

function mustBe(wanted: string, found: unknown, say: Say): string {
  if (found === undefined) return say(`is missing, and must be ${wanted}`, `缺少這個欄位，必須是${wanted}`);
  return say(`must be ${wanted}, but is ${quote(found, say)}`, `必須是${wanted}，目前卻是 ${quote(found, say)}`);
}

function oneOf(values: readonly unknown[], say: Say): string {
  const all = values.map((value) => quote(value, say));
  return all.length > 1 ? say(`one of ${all.join(", ")}`, ` ${all.join("、")} 其中之一`) : say(`${all}`, ` ${all}`);
}

function outOfRange(side: "least" | "most", bound: number | bigint, { input }: Issue, say: Say): string {
  const [limit, beyond] = side === "least" ? ["至少要有", "以上"] : ["最多只能有", "以下"];
  if (typeof input === "string") {
    return say(`must have at ${side} ${bound} ${bound === 1 ? "character" : "characters"}`, `${limit} ${bound} 個字`);
  }
  if (!Array.isArray(input)) return mustBe(say(`at ${side} ${bound}`, ` ${bound} ${beyond}`), input, say);
  return say(
    `must have at ${side} ${bound} ${bound === 1 ? "entry" : "entries"}, but has ${input.length}`,
    `${limit} ${bound} 項，目前有 ${input.length} 項`,
  );
}

function unknownFields(keys: string[], schema: unknown, say: Say): string {
  const known = Object.keys(childOf(schema, "shape") ?? {});
  const choices =
    known.length > 0
      ? say(`The fields here are: ${known.join(", ")}`, `這裡可用的欄位：${known.join("、")}`)
      : say('The languages are "en" and "zh-Hant"', '可用的語言是 "en" 和 "zh-Hant"');
  const named = keys.slice(0, 5).map((key) => quote(key, say));
  return say(`there is no field ${named.join(" or ")}. ${choices}`, `沒有 ${named.join("、")} 這種欄位。${choices}`);
}

/** Says what is wrong with a field, to an author who is no programmer. */
export function explainIssue(issue: Issue, say: Say): string | undefined {
  switch (issue.code) {
    case "invalid_type": {
      const names = TYPE_NAMES[issue.expected];
      return mustBe(names ? say(...names) : issue.expected, issue.input, say);
    }
    case "invalid_value":
      return mustBe(oneOf(issue.values, say), issue.input, say);
    case "too_small":
      return outOfRange("least", issue.minimum, issue, say);
    case "too_big":
      return outOfRange("most", issue.maximum, issue, say);
    case "unrecognized_keys":
      return unknownFields(issue.keys, issue.inst, say);
    case "invalid_key":
      return say('is no language: use "en" or "zh-Hant"', '沒有這種語言，請用 "en" 或 "zh-Hant"');
    case "invalid_union":
      if ("options" in issue && Array.isArray(issue.options)) {
        return mustBe(oneOf(issue.options, say), childOf(issue.input, issue.discriminator), say);
      }
      return mustBe(unionWanted(issue.path ?? [], say), issue.input, say);
    default:
      return undefined;
  }
}

/** Only a die table's faces and amounts come in several shapes with no field to tell them apart. */
function unionWanted(path: PropertyKey[], say: Say): string {
  const count = '{ "each": 1, "per": "character" }';
  return typeof path.at(-1) === "number"
    ? say('a number of encounters from 0 to 5, or "special"', ' 0 到 5 的遭遇數量，或 "special"')
    : say(`a whole number from -20 to 20, or a count such as ${count}`, ` -20 到 20 的整數，或像 ${count} 這樣的計數`);
}

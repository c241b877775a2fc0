import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { findNodeAtLocation, type Node } from "jsonc-parser";
import { type CardSet, describeProblem, type Locale, parseCardSet, type SetProblem } from "../../rules";
import { type Say, sayIn } from "../../rules/cards/messages";
import { parseJson } from "./json";
import { FileFault, lineAt, readText } from "./text-file";

export type SetReading = { ok: true; set: CardSet } | { ok: false; problems: string[] };

const MOST_PROBLEMS = 30;

let iconNames: Promise<Set<string>> | undefined;

async function readIconNames(): Promise<Set<string>> {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const { icons, aliases } = JSON.parse(await readFile(file, "utf8"));
  return new Set(Object.keys({ ...icons, ...aliases }));
}

async function checkIcons(set: CardSet, say: Say): Promise<SetProblem[]> {
  iconNames ??= readIconNames();
  const known = await iconNames;
  const advise = (icon: string): string =>
    say(
      `there is no icon "${icon}". Use the name of one at game-icons.net, such as "broadsword"`,
      `沒有 "${icon}" 這個圖示。請用 game-icons.net 上的圖示名稱，例如 "broadsword"`,
    );
  return set.cards
    .filter(({ icon }) => !known.has(icon))
    .map(({ id, icon }) => ({ card: id, field: "icon", message: advise(icon) }));
}

/** `$schema` is for the author's editor, and no part of the set. */
function withoutSchema(value: unknown): unknown {
  if (typeof value !== "object" || value === null || !("$schema" in value)) return value;
  const { $schema: _, ...set } = value;
  return set;
}

/** The field at fault or, when it is missing, the nearest thing that holds it. */
function nodeOf(tree: Node | undefined, { card, field }: SetProblem): Node | undefined {
  const cards = tree?.children?.flatMap((property) => property.children?.[1]?.children ?? []);
  const named = cards?.filter((each) => findNodeAtLocation(each, ["id"])?.value === card) ?? [];
  // A kind may share its id with a card, and has no icon.
  let node = card === null ? tree : (named.findLast((each) => findNodeAtLocation(each, ["icon"])) ?? named.at(-1));
  for (const key of field.split(".")) {
    const child = node && findNodeAtLocation(node, [/^\d+$/.test(key) ? Number(key) : key]);
    if (!child) break;
    node = child;
  }
  return node === tree ? undefined : node;
}

/** Reads a host's set. Whatever is wrong with the file comes back as problems, each a line for the host to read. */
export async function readSetFile(path: string, locale: Locale = "en"): Promise<SetReading> {
  const say = sayIn(locale);
  const inFile = (message: string, line: number | null): string =>
    `${basename(path)}${line === null ? "" : say(`, line ${line}`, ` 第 ${line} 行`)}${say(": ", "：")}${message}`;
  try {
    const text = await readText(path);
    const { value, tree } = parseJson(text);
    const parsed = parseCardSet(withoutSchema(value), locale);
    const found = parsed.ok ? await checkIcons(parsed.set, say) : parsed.problems;
    if (parsed.ok && found.length === 0) return parsed;
    const problems = found.slice(0, MOST_PROBLEMS).map((problem) => {
      const node = nodeOf(tree, problem);
      return inFile(describeProblem(problem, locale), node ? lineAt(text, node.offset) : null);
    });
    const more = found.length - MOST_PROBLEMS;
    if (more > 0) problems.push(inFile(say(`and ${more} more`, `另外還有 ${more} 個問題`), null));
    return { ok: false, problems };
  } catch (error) {
    // Players are shown this, and an error's own message can hold a path on the server.
    const cause = error instanceof Error ? error.name : "unknown error";
    const fault =
      error instanceof FileFault
        ? error
        : new FileFault([`the set could not be read (${cause})`, `無法讀取這套卡牌（${cause}）`]);
    return { ok: false, problems: [inFile(say(...fault.advice), fault.line)] };
  }
}

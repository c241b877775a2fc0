import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readSetFile } from "./read";

const folder = mkdtempSync(join(tmpdir(), "anima-sets-"));
afterAll(() => rmSync(folder, { recursive: true }));

const template = readFileSync("sets/template.json", "utf8").replace("The River Road", "Café 河岸");
const lineOf = (words) => template.slice(0, template.indexOf(words)).split("\n").length;
const utf16 = (text) => Buffer.from(text, "utf16le");

function read(contents) {
  writeFileSync(join(folder, "mine.json"), contents);
  return readSetFile(join(folder, "mine.json"));
}

test.each([
  ["UTF-8", template],
  ["UTF-8 with a byte order mark", `\uFEFF${template}`],
  ["Windows line ends", template.replaceAll("\n", "\r\n")],
  ["UTF-16", utf16(`\uFEFF${template}`)],
  ["UTF-16 with no mark", utf16(template)],
  ["big-endian UTF-16", utf16(`\uFEFF${template}`).swap16()],
  ["big-endian UTF-16 with no mark", utf16(template).swap16()],
  ["no $schema", JSON.stringify({ ...JSON.parse(template), $schema: undefined })],
])("a set saved as %s is read as written", async (_, contents) => {
  const { set } = await read(contents);
  expect(set.data.name).toEqual({ en: "Café 河岸" });
  expect(set.cards).toHaveLength(27);
  expect(set.character("miller")).toMatchObject({ combat: 4, speed: 1 });
});

/** Reads the last file again. Quoted values aside, no run of English words may be left. */
async function expectChinese() {
  const { problems } = await readSetFile(join(folder, "mine.json"), "zh-Hant");
  expect(problems).toEqual([expect.stringMatching(/^mine\.json.*：.*\p{Script=Han}/u)]);
  expect(problems[0]).not.toMatch(/[a-z]+ [a-z]+ [a-z]+|\b(card|field|line) /);
}

const MILLER = '"icon": "windmill",';
const onMiller = `mine.json, line ${lineOf(MILLER)}: `;

test.each([
  ["a missing comma", '"icon": "windmill" "x": 1,', "not valid JSON at column 26: a comma is missing"],
  ["curly quotes", '"icon": “windmill”,', "straight double quotes"],
  ["a stray word", '"icon": NaN,', '"NaN" cannot stand here'],
  ["a comment", `${MILLER} // mine`, "JSON has no comments"],
  [
    "a doubled field",
    `${MILLER} "ic\\u006fn": "sheep",`,
    `the field "icon" was already given on line ${lineOf(MILLER)}`,
  ],
  ["an unknown icon", '"icon": "windmil",', 'card "miller", field icon: there is no icon "windmil"'],
  ["an icon that every object has", '"icon": "constructor",', 'there is no icon "constructor"'],
  ["a wrong type", '"icon": 7,', 'card "miller", field icon: must be text in double quotes, but is 7'],
  ["a fault in a list", `${MILLER} "skills": ["ki", "chi"],`, 'field skills #2: must be one of "magic", "trickery"'],
  ["deep nesting", `"icon": ${"[".repeat(100_000)}`, "nested over 32 deep"],
  ["a null character", '"icon": "a\\u0000",', "control character"],
  ["half a character", '"icon": "a\\ud800",', "half of a character"],
])("%s is refused, with its line", async (_, written, hint) => {
  const { problems } = await read(template.replace(MILLER, written).replaceAll("\n", "\r\n"));
  expect(problems).toEqual([expect.stringContaining(hint)]);
  expect(problems[0].slice(0, onMiller.length)).toBe(onMiller);
  await expectChinese();
});

test.each([
  ["an unknown field", template.replace(MILLER, `${MILLER} "sped": 1,`), 'card "miller": there is no field "sped"'],
  ["a missing field", template.replace(MILLER, ""), 'card "miller", field icon: is missing'],
  ["a newer format", '{ "format": 2, "decks": {} }', "newer format (2)"],
  ["another program's JSON", '{ "name": "anima" }', 'must say "format": 1'],
  ["a format in quotes", '{ "format": "1" }', 'but this says "1"'],
  ["a list", "[]", "but this is a list"],
  ["an empty file", "\n", "the file is empty"],
  ["a file that was cut short", template.slice(0, -3), "a closing } is missing"],
  ["Windows-1252", Buffer.from(template.replace("河岸", ""), "latin1"), `line ${lineOf("Café")}: this is not UTF-8`],
  ["Big5", Buffer.from(template.replace("Café 河岸", "\xaae\xa9\xa4"), "latin1"), "this is not UTF-8"],
  ["UTF-32", utf16([..."\uFEFF{}"].join("\0").concat("\0")), "this is not UTF-8"],
  ["a huge file", template + " ".repeat(3_000_000), "too big"],
])("%s is refused, naming the file", async (_, contents, hint) => {
  const { problems } = await read(contents);
  expect(problems).toEqual([expect.stringContaining(hint)]);
  expect(problems[0]).toMatch(/^mine\.json[:,] /);
  await expectChinese();
});

test("what cannot be read as a file is refused, with no path of the host's", async () => {
  mkdirSync(join(folder, "folder.json"));
  symlinkSync(join(folder, "loop.json"), join(folder, "loop.json"));
  const readings = await Promise.all(
    ["folder", "gone", "loop"].map((name) => readSetFile(join(folder, `${name}.json`))),
  );
  expect(readings.flatMap(({ problems }) => problems)).toEqual([
    "folder.json: this is a folder, where one JSON file is needed",
    "gone.json: there is no such file",
    "loop.json: the file could not be read (ELOOP)",
  ]);
});

test("a flood of problems is cut short, and counted", async () => {
  const { problems } = await read(JSON.stringify({ ...JSON.parse(template), legends: Array(100).fill(7) }));
  expect(problems).toHaveLength(31);
  expect(problems.at(-1)).toBe("mine.json: and 70 more");
});

import { readdirSync, readFileSync } from "node:fs";
import { formatDocument } from "@urql/core";
import { isObjectType, parse, print } from "graphql";
import { expect, test } from "vitest";
import { readDocument } from "../graphql/armor";
import { LISTS, measurer } from "../graphql/measure";
import { schema } from "../graphql/schema";
import { DOCUMENT, REQUEST_BYTES } from ".";

// Read as text, since many are private to their component.
const sources = readdirSync("app", { recursive: true })
  .filter((file) => /(?<!\.test|\.d)\.tsx?$/.test(file))
  .map((file) => ({ file, text: readFileSync(`app/${file}`, "utf8") }));
const written = sources.flatMap(({ file, text }) =>
  [...text.matchAll(/\bgraphql\(\s*(?:`([^`]+)`|"([^"]+)"|'([^']+)')/g)].map((match) => {
    const source = match[1] ?? match[2] ?? match[3];
    return { file, source, name: /\w+ (\w+)/.exec(source)[1], isFragment: /^\s*fragment/.test(source) };
  }),
);

function withFragments(document, found = new Set()) {
  found.add(document);
  for (const [, name] of document.source.matchAll(/\.\.\.(\w+)/g)) {
    const named = written.filter((each) => each.isFragment && each.name === name);
    const fragment = named.find(({ file }) => file === document.file) ?? named[0];
    if (fragment && !found.has(fragment)) withFragments(fragment, found);
  }
  return [...found];
}

test("every document of the web app is well inside the limits, even with the largest pages", () => {
  expect(written).toHaveLength(sources.flatMap(({ text }) => text.match(/\bgraphql\(/g) ?? []).length);
  const operations = written.filter(({ isFragment }) => !isFragment);
  expect(operations.length).toBeGreaterThan(50);
  for (const operation of operations) {
    const sent = print(
      formatDocument(
        parse(
          withFragments(operation)
            .map(({ source }) => source)
            .join("\n"),
        ),
      ),
    );
    const document = readDocument(sent);
    expect(document, operation.name).toHaveProperty("definitions");
    const measure = measurer(schema, document, () => Number.POSITIVE_INFINITY)(document.definitions[0]);
    const used = { ...measure, tokens: document.tokenCount, bytes: sent.length };
    for (const [what, most] of Object.entries({ ...DOCUMENT, bytes: REQUEST_BYTES })) {
      expect
        .soft(used[what], `${operation.name}'s ${what}`)
        .toBeLessThanOrEqual(most * (what === "depth" ? 2 / 3 : 1 / 2));
    }
  }
});

test("the cost knows every paged field", () => {
  const fields = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .flatMap((type) => Object.values(type.getFields()).map(({ name, args }) => ({ name: `${type}.${name}`, args })));
  const paged = fields.filter(({ args }) => args.some(({ name }) => name === "first" || name === "last"));
  expect([...LISTS.keys()]).toEqual(expect.arrayContaining(paged.map(({ name }) => name)));
  expect(fields.map(({ name }) => name)).toEqual(expect.arrayContaining([...LISTS.keys()]));
});

import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { defaultSet } from "../../rules/cards/sets";
import { catalogueOf } from "./catalogue";
import { FIELD_HELP } from "./field-help";
import { setJsonSchema } from "./json-schema";

const STALE = "run `npm run catalogue`";
const text = (file) => readFileSync(file, "utf8").replaceAll("\r\n", "\n");
const schema = JSON.parse(text("sets/schema.json"));
const template = text("sets/template.json");
const validate = new Ajv().compile(schema);

test("the catalogue is up to date", () => {
  expect(text("docs/catalogue.md"), STALE).toBe(catalogueOf(defaultSet));
});

test("the JSON Schema is up to date", () => {
  expect(schema, STALE).toEqual(setJsonSchema());
});

test("the schema describes every field, and no other", () => {
  const fields = new Set();
  JSON.stringify(schema, (key, value) => {
    if (key === "properties") for (const field of Object.keys(value)) fields.add(field);
    return value;
  });
  expect([...fields].sort()).toEqual(Object.keys(FIELD_HELP).sort());
});

test.each([
  ["the template", JSON.parse(template)],
  ["the shipped set", defaultSet.data],
])("the schema accepts %s", (_, set) => {
  validate(set);
  expect(validate.errors).toBeNull();
});

test.each([
  ['"speed"', '"sped"'],
  ['"en"', '"fr"'],
  ['"do": "expel"', '"do": "explode"'],
  ['"level": 1', '"level": 4'],
])("the schema refuses %s written as %s", (right, wrong) => {
  expect(validate(JSON.parse(template.replace(right, wrong)))).toBe(false);
});

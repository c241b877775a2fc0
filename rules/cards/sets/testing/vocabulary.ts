import { z } from "zod";

const isObject = (value) => typeof value === "object" && value !== null;
const nodesOf = (value) => (isObject(value) ? [value, ...Object.values(value).flatMap(nodesOf)] : []);

/** Each field and each fixed value that the schema allows and the data never uses, as "field" or "field: value". */
export function unusedVocabulary(schema, data) {
  const allowed = nodesOf(z.toJSONSchema(schema))
    .flatMap((node) => Object.entries(node.properties ?? {}))
    .flatMap(([field, rule]) => {
      const values = rule.enum ?? ("const" in rule ? [rule.const] : null);
      return values ? values.map((value) => `${field}: ${value}`) : [field];
    });
  const used = new Set(nodesOf(data).flatMap((node) => Object.entries(node).flatMap(wordsOf)));
  // Only a kind whose plural is irregular needs one.
  used.add("plural");
  return [...new Set(allowed)].filter((word) => !used.has(word));
}

function wordsOf([field, value]) {
  return isObject(value) ? [field] : [field, `${field}: ${value}`];
}

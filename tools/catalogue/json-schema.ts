import { z } from "zod";
import { ability, target, trigger } from "../../rules/cards/schema/action";
import { character } from "../../rules/cards/schema/card";
import { effects } from "../../rules/cards/schema/effect";
import { amount, condition, modifier } from "../../rules/cards/schema/modifier";
import { setFile } from "../../rules/cards/schema/set";
import { FIELD_HELP } from "./field-help";

/** The parts that many cards share, which are written once, under these names. */
const SHARED = { character, ability, target, trigger, effects, amount, condition, modifier };

/** For editors, in draft 7, which they all read. It cannot see references between cards, as `npm run cards` does. */
export function setJsonSchema(): object {
  const metadata = z.registry<{ id: string }>();
  for (const [id, part] of Object.entries(SHARED)) metadata.add(part, { id });
  const schema = z.toJSONSchema(setFile.extend({ $schema: z.string().optional() }), {
    target: "draft-7",
    io: "input",
    metadata,
    override({ jsonSchema }) {
      if (jsonSchema.propertyNames) {
        // Editors offer only the keys that `properties` lists.
        const { propertyNames, additionalProperties: text } = jsonSchema;
        const languages = typeof propertyNames === "object" ? (propertyNames.enum ?? []) : [];
        const properties = Object.fromEntries(languages.map((language) => [language, text]));
        Object.assign(jsonSchema, { properties, additionalProperties: false, minProperties: 1 });
        delete jsonSchema.propertyNames;
      }
    },
  });
  return { title: "An Anima Table card set", ...JSON.parse(JSON.stringify(schema, withHelp)) };
}

function withHelp(key: string, value: Record<string, object>): unknown {
  if (key !== "properties") return value;
  return Object.fromEntries(
    Object.entries(value).map(([field, schema]) => [field, { description: FIELD_HELP[field], ...schema }]),
  );
}

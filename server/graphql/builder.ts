import SchemaBuilder, { type EnumRef, type ObjectRef } from "@pothos/core";
import type { Context } from "./context";

export const builder = new SchemaBuilder<{
  Context: Context;
  DefaultFieldNullability: false;
  DefaultInputFieldRequiredness: true;
  Scalars: { DateTime: { Input: never; Output: Date } };
}>({ defaultFieldNullability: false, defaultInputFieldRequiredness: true });

type Types = typeof builder.$inferSchemaTypes;
export type Ref<Shape> = ObjectRef<Types, Shape>;

builder.queryType({
  description: "A refusal is an error with a code in `extensions.code` and a message for the player.",
});
builder.mutationType({ description: "A mutation that returns without an error is committed." });
builder.subscriptionType({ description: "Served by graphql-ws, at the same path and with the same cookie." });

builder.scalarType("DateTime", {
  description: "A moment in time, in ISO 8601 and UTC.",
  serialize: (date) => date.toISOString(),
});

/** An enum whose values are the program's own, each under its name in CONSTANT_CASE. A missing one does not compile. */
export function enumOf<Value extends string>(
  name: string,
  description: string,
  meanings: Record<Value, string>,
): EnumRef<Types, Value> {
  const values = Object.entries<string>(meanings).map(([value, meaning]) => [
    value.replace(/([a-z])([A-Z])/g, "$1_$2").toUpperCase(),
    { value, description: meaning },
  ]);
  const config: Record<string, { value: string; description: string }> = Object.fromEntries(values);
  return builder.enumType(name, { description, values: config }) as EnumRef<Types, Value>;
}

import { type GraphQLField, type GraphQLNamedType, getNamedType, isLeafType, isRequiredArgument } from "graphql";
import { schema } from "../../graphql/schema";

type Field = GraphQLField<unknown, unknown>;

export const ROOTS = {
  query: schema.getQueryType()!,
  mutation: schema.getMutationType()!,
  subscription: schema.getSubscriptionType()!,
};

/** For the fields below the top that cannot be asked without arguments. */
const ARGUMENTS = {
  "Clock.expectedSeconds": "people: 2",
  "Game.planPreview": "steps: []",
  "Replay.log": "upTo: 1",
  "Replay.momentOfLine": "index: 0",
  "Replay.moments": "from: 1, first: 3",
};

export function rootField(name: string): { operation: string; field: Field } {
  const [operation, root] = Object.entries(ROOTS).find(([, type]) => name in type.getFields())!;
  return { operation, field: root.getFields()[name] };
}

/** An operation that asks a root field for all that can be reached from it, so that no new field goes unwatched. */
export function documentFor(name: string): string {
  const { operation, field } = rootField(name);
  const fragments = new Map<string, string>();
  const list = (items: string[]) => (items.length > 0 ? `(${items.join(", ")})` : "");
  const variables = list(field.args.map((argument) => `$${argument.name}: ${argument.type}`));
  const call = name + list(field.args.map((argument) => `${argument.name}: $${argument.name}`));
  const selection = select(getNamedType(field.type), [], fragments);
  const document = [`${operation} ${variables} { ${call} ${selection} }`, ...fragments.values()].join("\n");
  // An inbox costs as if it were full, which leaves room for only the end of each game's log.
  const isInbox = name === "notifications" || name === "notificationsChanged";
  return isInbox ? document.replace(/\blog(?:\((.*?)\))? \{/g, "log(last: 2 $1) {") : document;
}

function select(type: GraphQLNamedType, above: string[], fragments: Map<string, string>): string {
  if (isLeafType(type)) return "";
  if (above.includes(type.name)) return "{ __typename }";
  if (!fragments.has(type.name)) {
    const fields = Object.values<Field>(type.getFields()).map((field) => {
      const given = ARGUMENTS[`${type.name}.${field.name}`];
      if (!given && field.args.some(isRequiredArgument)) throw new Error(`Add ${type.name}.${field.name} to ARGUMENTS`);
      const below = select(getNamedType(field.type), [...above, type.name], fragments);
      return `${field.name}${given ? `(${given})` : ""} ${below}`;
    });
    fragments.set(type.name, `fragment ${type.name} on ${type.name} { ${fields.join(" ")} }`);
  }
  return `{ ...${type.name} }`;
}

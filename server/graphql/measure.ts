import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  GraphQLError,
  type GraphQLNamedType,
  type GraphQLSchema,
  getNamedType,
  isInterfaceType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
} from "graphql";
import { CHAT_PAGE } from "../chat/limits";
import { GAMES_PAGE, LOG_PAGE } from "../limits";
import { INBOX_MAX } from "../notifications/limits";
import { LINES_PAGE, MOMENTS_PAGE } from "../replay/limits";

/** With every fragment written out where it is spread. */
export interface Measure {
  depth: number;
  aliases: number;
  directives: number;
  /** One for each field and fragment. */
  size: number;
  /** The same, each times the length of every list in `LISTS` above it. */
  cost: number;
}

type Definition = OperationDefinitionNode | FragmentDefinitionNode;
type Parent = GraphQLNamedType | null | undefined;

const always = (size: number): { usual: number; most: number } => ({ usual: size, most: size });

/** Every paged field, and the long lists that have no pages. Those of introspection are rough. */
export const LISTS = new Map([
  ["Query.myGames", GAMES_PAGE],
  ["Query.history", GAMES_PAGE],
  ["Game.log", LOG_PAGE],
  ["WatchedGame.log", LOG_PAGE],
  ["Chat.messages", CHAT_PAGE],
  ["Replay.moments", MOMENTS_PAGE],
  ["Replay.log", LINES_PAGE],
  ["Query.notifications", always(INBOX_MAX)],
  ["Subscription.notificationsChanged", always(INBOX_MAX)],
  ["__Schema.types", always(100)],
  ["__Type.fields", always(5)],
]);

const INTROSPECTION = new Map([
  ["__schema", "__Schema"],
  ["__type", "__Type"],
]);
const NOTHING: Measure = { depth: 0, aliases: 0, directives: 0, size: 0, cost: 0 };

function sizeOf(list: string, { arguments: given = [] }: FieldNode, variable: (name: string) => unknown): number {
  const limit = LISTS.get(list);
  if (!limit) return 1;
  const sizes = given
    .filter(({ name }) => name.value === "first" || name.value === "last")
    .map(({ value }) =>
      value.kind === Kind.VARIABLE ? variable(value.name.value) : value.kind === Kind.INT && Number(value.value),
    )
    .filter((size) => typeof size === "number");
  // A page that is too large is cut down when it is read.
  return sizes.length > 0 ? Math.min(Math.max(1, ...sizes), limit.most) : limit.usual;
}

/**
 * Gives a function that measures a document's definitions, valid or not. Each fragment is walked once, so it is quick
 * however they multiply. It throws if one spreads itself.
 */
export function measurer(
  schema: GraphQLSchema,
  document: DocumentNode,
  variable: (name: string) => unknown,
): (definition: Definition) => Measure {
  const fragments = new Map(
    document.definitions.flatMap((each) => (each.kind === Kind.FRAGMENT_DEFINITION ? [[each.name.value, each]] : [])),
  );
  const known = new Map<Definition, Measure | null>();

  function ofDefinition(definition: Definition): Measure {
    const found = known.get(definition);
    if (found === null) throw new GraphQLError("A fragment cannot spread itself.", { nodes: definition });
    if (found) return found;
    known.set(definition, null);
    const isFragment = definition.kind === Kind.FRAGMENT_DEFINITION;
    const type = isFragment
      ? schema.getType(definition.typeCondition.name.value)
      : schema.getRootType(definition.operation);
    const measure = ofSet(definition.selectionSet, type);
    known.set(definition, measure);
    return measure;
  }

  function ofSet(set: SelectionSetNode | undefined, parent: Parent): Measure {
    const total = { ...NOTHING };
    for (const selection of set?.selections ?? []) {
      const { depth, aliases, directives, size, cost } = ofSelection(selection, parent);
      total.depth = Math.max(total.depth, depth);
      total.aliases += aliases;
      total.directives += directives + (selection.directives?.length ?? 0);
      total.size += size + 1;
      total.cost += cost + 1;
    }
    return total;
  }

  function ofSelection(node: SelectionNode, parent: Parent): Measure {
    if (node.kind === Kind.INLINE_FRAGMENT) {
      return ofSet(node.selectionSet, node.typeCondition ? schema.getType(node.typeCondition.name.value) : parent);
    }
    const name = node.name.value;
    if (node.kind === Kind.FRAGMENT_SPREAD) {
      const fragment = fragments.get(name);
      return fragment ? ofDefinition(fragment) : NOTHING;
    }
    const introspected = INTROSPECTION.get(name);
    const field = isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[name] : undefined;
    const inside = ofSet(node.selectionSet, introspected ? schema.getType(introspected) : getNamedType(field?.type));
    return {
      ...inside,
      // The standard introspection query is very deep, and graphql has its own rule for that.
      depth: introspected ? 1 : inside.depth + 1,
      aliases: inside.aliases + (node.alias ? 1 : 0),
      cost: inside.cost * sizeOf(`${parent?.name}.${name}`, node, variable),
    };
  }

  return ofDefinition;
}

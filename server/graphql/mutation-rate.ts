import { defaultFieldResolver, type GraphQLSchema } from "graphql";
import type { Context } from "./context";

/** Counts each mutation field as it runs, so that neither aliases nor the choice of transport change the rate. */
export function withMutationsCounted(schema: GraphQLSchema): GraphQLSchema {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const { resolve = defaultFieldResolver } = field;
    field.resolve = (root, args, context: Context, info) => {
      context.services.gate.countMutation(context.user?.id ?? context.address);
      return resolve(root, args, context, info);
    };
  }
  return schema;
}

import { type GraphQLSchema, printSchema } from "graphql";
import { builder } from "./builder";
import { withMutationsCounted } from "./mutation-rate";
import "./types/card-set";
import "./types/set-shelf";
import "./types/game";
import "./types/invite";
import "./types/lobby";
import "./types/notification";
import "./types/orders";
import "./types/clock";
import "./types/channels";
import "./types/webhook";
import "./types/invitation";
import "./types/odds";
import "./types/goal";
import "./types/guidance";
import "./types/glossary";
import "./types/hints";
import "./types/user";
import "./types/history";
import "./types/profile";
import "./types/summary";
import "./types/replay";
import "./types/export";
import "./types/guest";
import "./types/chat";
import "./types/rematch";
import "./types/credentials";
import "./types/api-token";
import "./types/own-data";
import "./types/spectator";

export const schema: GraphQLSchema = withMutationsCounted(builder.toSchema());

/** What server/schema.graphql must hold. */
export function printedSchema(): string {
  return `# Printed by server/print-schema.ts. Change the types in server/graphql/types, not this file.\n\n${printSchema(schema)}\n`;
}

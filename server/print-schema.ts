import { writeFileSync } from "node:fs";
import { printedSchema } from "./graphql/schema";

writeFileSync(new URL("schema.graphql", import.meta.url), printedSchema());

import { writeFile } from "node:fs/promises";
import { defaultSet } from "../../rules/cards/sets";
import { toolCommand } from "../command";
import { catalogueOf } from "./catalogue";
import { setJsonSchema } from "./json-schema";

toolCommand("catalogue", "Writes docs/catalogue.md and sets/schema.json.").parse(process.argv.slice(2), {
  from: "user",
});

await writeFile("docs/catalogue.md", catalogueOf(defaultSet));
await writeFile("sets/schema.json", JSON.stringify(setJsonSchema()));
console.log("Wrote docs/catalogue.md and sets/schema.json.");

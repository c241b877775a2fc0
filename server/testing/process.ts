// The API alone, as a process that a test can kill. It prints its address when ready.
import { shortSet } from "../../rules/testing/short-set";
import { readConfig } from "../config";
import { startServer } from "../start";

const server = await startServer({ config: readConfig(process.env), cardSet: shortSet });
console.log(server.url);

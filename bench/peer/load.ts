import { createRequire } from "node:module";
import { resolve } from "node:path";

/**
 * Loads one of the peer's packages, such as "boardgame.io/server", as the type that the caller vouches for. No import
 * names them, so the project's checks pass without them. The benchmark's command installs them.
 */
export function loadPeer<Module>(name: string): Module {
  // In any other mode the peer checks after each move that its state can be serialised.
  Object.assign(process.env, { NODE_ENV: "production" });
  // Commands run in the project's folder, and this code runs from a bundle elsewhere.
  return createRequire(resolve("bench/peer/package.json"))(name);
}

import { createRequire } from "node:module";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: {
    // Vite would pick graphql's ES build while Node gives our dependencies its CommonJS one, and the two copies
    // refuse each other's types.
    alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve("graphql") }],
  },
  test: {
    include: ["**/*.test.{ts,tsx}"],
    exclude: ["**/node_modules/**", ".*/**", "data/**", "dist/**", "e2e/**"],
    // The default leaves a core idle, which is half of a two-core machine.
    maxWorkers: "100%",
    // Loading the modules and compiling the embedded database again for each file would take a third of the time.
    isolate: false,
    // These only catch a hang: making an embedded database takes many seconds on a small, busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});

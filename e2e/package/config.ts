import { defineConfig } from "playwright/test";
import tests from "../../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.check.ts",
  globalSetup: "../../scripts/browser.ts",
  outputDir: "../../test-results/package",
  workers: 1,
  // It only catches a hang: on a busy machine, two starts and an install take minutes.
  timeout: 20 * 60_000,
  projects: tests.projects?.slice(0, 1),
});

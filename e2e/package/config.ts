import { defineConfig } from "playwright/test";
import tests from "../../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.check.ts",
  globalSetup: "../../scripts/browser.ts",
  outputDir: "../../test-results/package",
  workers: 1,
  projects: tests.projects?.slice(0, 1),
});

import { defineConfig } from "playwright/test";
import tests from "../../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.pictures.ts",
  globalSetup: "../../scripts/browser.ts",
  outputDir: "../../test-results",
  fullyParallel: true,
  projects: tests.projects?.slice(0, 1),
});

import { defineConfig } from "playwright/test";
import { findBrowsers } from "./scripts/browser";

// The tests start their own servers on the production build, which needs React's production code.
Object.assign(process.env, { NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" });

const { full, light } = findBrowsers();
const args = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  globalSetup: "./scripts/browser.ts",
  // A server started inside a test loads the built site, which Playwright's own compiler would break.
  build: { external: ["**/.next/**", "**/dist/**"] },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on a second try has found a fault.
  retries: 0,
  // Each has a server and several browsers of its own.
  workers: 2,
  reporter: "list",
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    navigationTimeout: 30_000,
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "light", grepInvert: /@push/, use: { launchOptions: { executablePath: light, args } } },
    { name: "full", grep: /@push/, use: { launchOptions: { executablePath: full, channel: "chromium", args } } },
  ],
});

import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "playwright/test";
import { type Caller, signUpByApi } from "./api";
import { type Account, newAccount, signUp } from "./pages";
import { Site } from "./site";

export type Player = Account & { page: Page };

interface Fixtures {
  /** A browser of its own, signed out. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Page>;
  /** A browser of its own that has signed up through the form, and is on the home page. */
  newPlayer: (name: string, options?: BrowserContextOptions) => Promise<Player>;
  /** The same through the API, with no page loaded yet: quicker, where signing up is not the point. */
  quickPlayer: (name: string, options?: BrowserContextOptions) => Promise<Player>;
  /** Someone with no browser at all, who acts through the API: the quickest, where their screen is not the point. */
  apiPlayer: (name: string) => Promise<Account & Caller>;
}

/** The tests share one server, and keep apart by each making its own accounts. An uncaught error in a page fails one. */
export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const site = new Site();
      try {
        await site.start();
        await use(site);
      } finally {
        await site.dispose();
      }
    },
    { scope: "worker" },
  ],

  newVisitor: async ({ browser, site }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (options) => {
      // Every new browser would install the service worker afresh, so the tests that are about it ask for it.
      // With motion, each click on a card would wait for it to stop moving.
      const usual = { baseURL: site.url, locale: "en-US", serviceWorkers: "block", reducedMotion: "reduce" } as const;
      const context = await browser.newContext({ ...usual, ...options });
      contexts.push(context);
      context.on("weberror", (thrown) => errors.push(`${thrown.page()?.url()}: ${thrown.error().stack}`));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  newPlayer: ({ newVisitor }, use) =>
    use(async (name, options) => {
      const player = { ...newAccount(name), page: await newVisitor(options) };
      await player.page.goto("/sign-up");
      await signUp(player.page, player);
      await player.page.waitForURL("/");
      return player;
    }),

  quickPlayer: ({ newVisitor }, use) =>
    use(async (name, options) => {
      const player = { ...newAccount(name), page: await newVisitor(options) };
      await signUpByApi(player.page, player);
      return player;
    }),

  apiPlayer: async ({ playwright, site }, use) => {
    const callers: Caller[] = [];
    await use(async (name) => {
      const player = { ...newAccount(name), request: await playwright.request.newContext({ baseURL: site.url }) };
      callers.push(player);
      await signUpByApi(player, player);
      return player;
    });
    await Promise.all(callers.map(({ request }) => request.dispose()));
  },
});

export { expect };

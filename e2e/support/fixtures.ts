import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "playwright/test";
import { playersIn } from "../../rules/testing/layout";
import { type Caller, hostDoes, openGame, signUpByApi } from "./api";
import { type Account, newAccount, signUp } from "./pages";
import { Site } from "./site";

export type Player = Account & { page: Page };

type StagedGame = { id: string; path: string; rivals: Caller[] };

interface Fixtures {
  /** A browser of its own, signed out. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Page>;
  /** A browser of its own that has signed up through the form, and is on the home page. */
  newPlayer: (name: string, options?: BrowserContextOptions) => Promise<Player>;
  /** The same through the API, with no page loaded yet: quicker, where signing up is not the point. */
  quickPlayer: (name: string, options?: BrowserContextOptions) => Promise<Player>;
  /** Someone with no browser at all, who acts through the API: the quickest, where their screen is not the point. */
  apiPlayer: (name: string) => Promise<Account & Caller>;
  /**
   * Seats a player as Ana at a table laid out with the shipped cards (see situations.ts), and gives its page's path.
   * The rivals are people with no browser, or else bots, who move at once.
   */
  seatAt: (player: Caller, layout: object, rivals?: "people" | "bots") => Promise<StagedGame>;
}

const RIVALS = ["Bo", "Cy", "Di", "Ed"];

function throwOnViolation() {
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile }) => {
    throw new Error(`The policy's ${effectiveDirective} blocked ${blockedURI} in ${sourceFile}`);
  });
}

/**
 * The tests share one server, and keep apart by each making its own accounts. An uncaught error in a page fails one,
 * and so does anything that the content security policy blocks.
 */
export const test = base.extend<Fixtures, { site: Site; cards: Site["cards"] }>({
  cards: ["short", { scope: "worker", option: true }],

  site: [
    async ({ cards }, use) => {
      const site = new Site(cards);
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
      await context.addInitScript(throwOnViolation);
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

  seatAt: async ({ apiPlayer, site }, use) => {
    const people: Caller[] = [];
    await use(async (player, layout, kind = "people") => {
      const seats = playersIn(layout);
      const bots = kind === "bots" ? seats - 1 : 0;
      while (people.length < seats - 1 - bots) people.push(await apiPlayer(RIVALS[people.length]));
      const rivals = people.slice(0, seats - 1 - bots);
      const { id, path } = await openGame(player, { seats, bots }, rivals);
      await hostDoes(player, "startGame", id);
      await site.arrange(id, layout);
      return { id, path, rivals };
    });
  },
});

export { expect };

// `npm run screenshots`: every page and every kind of prompt, for a person to look through.
import type { Page } from "playwright/test";
import { answerAll, api, hostDoes, openGame, TO_WIN } from "../support/api";
import { test } from "../support/fixtures";
import { LAPTOP, PHONE } from "../support/screens";
import { PROMPTS, SIGHTS } from "../support/situations";
import { openTable, settled, touchSomething } from "../support/visit";

test.use({ cards: "shipped" });

/** Each size and each language is seen in both themes. */
const VIEWS = {
  "390-en-dark": { ...PHONE, locale: "en-US", colorScheme: "dark" },
  "390-zh-light": { ...PHONE, locale: "zh-TW", colorScheme: "light" },
  "1280-en-light": { ...LAPTOP, locale: "en-US", colorScheme: "light" },
  "1280-zh-dark": { ...LAPTOP, locale: "zh-TW", colorScheme: "dark" },
} as const;

for (const [view, options] of Object.entries(VIEWS)) {
  async function shoot(page: Page, name: string, fullPage = false) {
    // Icons are fetched as they are first drawn.
    await page.waitForLoadState("networkidle");
    await settled(page);
    await page.screenshot({ path: `screenshots/${view}/${name}.png`, fullPage });
  }

  async function visit(who: Page, pages: Record<string, string>) {
    for (const [name, path] of Object.entries(pages)) {
      await who.goto(path);
      await shoot(who, `page-${name}`, name !== "cards");
    }
  }

  test(`tables ${view}`, async ({ quickPlayer, seatAt }) => {
    test.slow();
    const { page } = await quickPlayer("Ana", options);
    for (const [name, layout] of Object.entries({ ...PROMPTS, ...SIGHTS })) {
      await openTable(page, (await seatAt(page, layout)).path);
      await shoot(page, `table-${name}`);
      if (await touchSomething(page)) await shoot(page, `touched-${name}`);
    }
  });

  test(`pages ${view}`, async ({ newVisitor, quickPlayer, apiPlayer, seatAt }) => {
    const [visitor, { page }, bo] = [
      await newVisitor(options),
      await quickPlayer("Ana", options),
      await apiPlayer("Bo"),
    ];
    const { invite } = await openGame(bo, { seats: 4, bots: 1 });
    await visit(visitor, { welcome: "/", "sign-in": "/sign-in", "sign-up": "/sign-up", invite });
    await visit(visitor, { "forgot-password": "/forgot-password" });
    await visit(visitor, { rules: "/rules", cards: "/cards", "not-found": "/nowhere" });
    await visit(page, { "home-empty": "/", "history-empty": "/history", settings: "/settings" });
    for (const layout of [PROMPTS.MOVEMENT, SIGHTS.waiting, SIGHTS.won, SIGHTS.everybodyLost])
      await seatAt(page, layout);
    const lobby = await openGame(page, { seats: 4, bots: 1 }, [bo]);
    await visit(page, { home: "/", history: "/history", lobby: lobby.path });
  });

  test(`a finished game ${view}`, async ({ newVisitor, quickPlayer, apiPlayer }) => {
    test.slow();
    const [visitor, { page }, bo] = [
      await newVisitor(options),
      await quickPlayer("Ana", options),
      await apiPlayer("Bo"),
    ];
    const { id, path } = await openGame(page, { seats: 4, bots: 2 }, [bo]);
    await hostDoes(page, "startGame", id);
    const { game } = await api(
      page,
      "mutation ($id: ID!) { game: setSpectatorLink(gameId: $id, on: true) { spectatorCode seats { playerId } } }",
      { id },
    );
    do await answerAll(bo, id, TO_WIN);
    while ((await answerAll(page, id, TO_WIN)) === "PLAYING");
    await visit(page, { summary: `${path}/summary`, replay: `${path}/replay?at=150&as=all`, ending: path });
    await visit(page, { profile: `/players/${game.seats[0].playerId}` });
    await visit(visitor, { watch: `/watch/${game.spectatorCode}` });
  });
}

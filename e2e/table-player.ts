import { expect, type Locator, type Page } from "playwright/test";

/** What a player who is out to win does, best first. */
const TASTES = [
  "REVEAL",
  "ATTEMPT",
  "MOVE",
  "EXPLORE",
  "SEND",
  "GIVE",
  "ACCEPT",
  "STEAL",
  "RECRUIT",
  "DRAW",
  "PASS",
  "PICK_CARD",
  "PICK_AREA",
  "PICK_SEAT",
  "BRANCH",
  "DISCARD",
  "REST",
];

export const promptOf = (page: Page) => page.locator("[data-prompt]");
export const offerOf = (page: Page) => page.locator("[data-offer]");
export const endingOf = (page: Page) => page.locator("[data-ending]");

/** The open prompt and the kinds of option on screen, read in one go so that no update falls between them. */
export function look(page: Page) {
  return page.evaluate(() => {
    const prompt = document.querySelector<HTMLElement>("[data-prompt]")?.dataset;
    const kinds = (name: string) =>
      [...document.querySelectorAll<HTMLElement>(`[data-${name}]`)].flatMap(({ dataset }) => dataset[name]!.split(" "));
    return prompt && { id: prompt.promptId!, kind: prompt.prompt!, things: kinds("offers"), buttons: kinds("answer") };
  });
}

export type Seen = NonNullable<Awaited<ReturnType<typeof look>>>;

/** On a phone, a thing may be in another tab than the one that the prompt opened. */
async function bringIntoView(page: Page, thing: Locator) {
  for (const tab of ["hand", "party", "areas"]) {
    if (await thing.isVisible()) return;
    await page.locator(`[data-tab=${tab}]`).click();
  }
}

/** Touches what an option of this kind names, and gives the control that will send it. */
export async function prepare(page: Page, seen: Seen, kind: string) {
  const button = page.locator(`[data-answer=${kind}]`).first();
  const confirm = page.locator("[data-answer=CONFIRM]");
  const things = page.locator(`[data-offers~=${kind}]`);
  if (!seen.things.includes(kind)) {
    if ((await button.getAttribute("aria-pressed")) === null) return button;
    await button.click();
    return confirm;
  }
  if (seen.kind === "COMPOSE_TRADE") return things.first();
  const several = seen.buttons.includes("CONFIRM");
  do {
    const thing = things.and(page.locator("[aria-pressed=false]")).first();
    await bringIntoView(page, thing);
    await thing.click();
  } while (several && (await confirm.isDisabled()));
  return several ? confirm : page.locator(`.answers-confirm [data-answer=${kind}]`);
}

export function movedOn(page: Page, seen: Seen) {
  return page.waitForFunction((id) => !document.querySelector(`[data-prompt-id="${id}"]`), seen.id);
}

/** The kind of option to take. Each of `whims` is taken once, at the first chance, and struck off. */
export function decide(seen: Seen, whims: string[] = []) {
  const offered = (kind: string) => seen.things.includes(kind) || seen.buttons.includes(kind);
  const whim = whims.findIndex(offered);
  const kind = whim >= 0 ? whims.splice(whim, 1)[0] : TASTES.find(offered);
  expect(kind, `an answer to ${JSON.stringify(seen)}`).toBeDefined();
  return kind!;
}

/** Answers the open prompt by clicking, if there is one, and says what kind it was. */
export async function takeTurn(page: Page, whims: string[] = []) {
  const seen = await look(page);
  if (!seen) return null;
  await (await prepare(page, seen, decide(seen, whims))).click();
  await movedOn(page, seen);
  return seen.kind;
}

/** Takes everybody's turns until `sign` shows, and lists the kinds of prompt answered. */
export async function playUntil(players: { page: Page; whims?: string[] }[], sign: Locator) {
  const answered: string[] = [];
  while (!(await sign.isVisible())) {
    const before = answered.length;
    for (const { page, whims } of players) {
      const kind = (await sign.isVisible()) ? null : await takeTurn(page, whims);
      if (kind) answered.push(kind);
    }
    if (answered.length > before) continue;
    const anyoneAsked = async () =>
      (await Promise.all([sign, ...players.map(({ page }) => promptOf(page))].map((each) => each.isVisible()))).some(
        Boolean,
      );
    await expect.poll(anyoneAsked, { message: "the game asks somebody", intervals: [25] }).toBe(true);
  }
  return answered;
}

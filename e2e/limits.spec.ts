// What a player sees on meeting a limit. The other tests run with RATE_LIMITS=off.
import { WRONG_FROM_ADDRESS } from "../server/accounts/limits";
import { SIGN_UPS_FROM_ADDRESS } from "../server/guests/limits";
import { AT_ONCE, DOCUMENT, OPEN_GAMES } from "../server/limits";
import { api, type Caller, openGame, runningGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, newAccount, signIn, signUp } from "./support/pages";
import { expectNoSidewaysScroll, SMALL_PHONE } from "./support/screens";

const IN_CHINESE = { ...SMALL_PHONE, locale: "zh-TW" };

test.beforeAll(({ site }) => site.restart({ RATE_LIMITS: "on", TRUST_PROXY: "loopback" }));
test.afterAll(({ site }) => site.restart());

async function repeat(caller: Caller, times: number, field: (at: number) => string): Promise<void> {
  const fields = Array.from({ length: times }, (_, at) => `a${at}: ${field(at)}`);
  while (fields.length > 0) await api(caller, `mutation { ${fields.splice(0, DOCUMENT.aliases).join(" ")} }`);
}

test("too many sign-ins and sign-ups are told in both languages, with how long to wait", async ({
  newVisitor,
  apiPlayer,
}) => {
  const ana = await apiPlayer("Ana");
  const { invite } = await openGame(ana, { seats: 2 });
  const extraHTTPHeaders = { "x-forwarded-for": "203.0.113.7" };
  const english = await newVisitor({ ...SMALL_PHONE, extraHTTPHeaders });
  const chinese = await newVisitor({ ...IN_CHINESE, extraHTTPHeaders });
  const { csrfToken } = await (await english.request.get("/api/auth/csrf")).json();
  const form = { csrfToken, email: ana.email, password: "not the password", json: "true" };
  for (let made = 0; made < WRONG_FROM_ADDRESS.most; made++) {
    await english.request.post("/api/auth/callback/credentials", { form });
  }
  const input = (at: number) => `{ name: "Eve", email: "${at}.${ana.email}", password: "${ana.password}" }`;
  await repeat(english, SIGN_UPS_FROM_ADDRESS.most, (at) => `signUp(input: ${input(at)}) { id }`);

  const minutes = WRONG_FROM_ADDRESS.perMs / 60_000;
  for (const [page, signIns, signUps] of [
    [english, `Too many tries at signing in. Wait ${minutes} minutes`, /signed up .* Try again in \d+ minutes/],
    [chinese, `嘗試登入的次數太多了，請等 ${minutes} 分鐘`, /網路註冊，請在 \d+ 分鐘後再試/],
  ] as const) {
    await page.goto("/sign-in");
    await signIn(page, ana);
    await expect(page.getByText(signIns)).toBeVisible();
    await page.goto("/sign-up");
    await signUp(page, newAccount("Ben"));
    await expect(page.getByText(signUps)).toBeVisible();
  }
  await english.goto(invite);
  await english.getByLabel("Your nickname").fill("Ben");
  await button(english, "Join the game").click();
  await expect(english.getByText("Too many people have signed up")).toBeVisible();
});

test("a player with too many games is told what to do", async ({ quickPlayer, apiPlayer }) => {
  const { page } = await quickPlayer("Ana", SMALL_PHONE);
  const { invite } = await openGame(await apiPlayer("Ben"), { seats: 2 });
  await repeat(page, OPEN_GAMES, () => "createGame(input: { seats: 2 }) { id }");
  await page.goto("/");
  await button(page, "New game").click();
  await button(page, "Create game").click();
  await expect(page.getByText("Finish, leave or resign one first.")).toBeInViewport({ ratio: 1 });

  await page.context().addCookies([{ name: "locale", value: "zh-Hant", url: new URL(page.url()).origin }]);
  await page.goto(invite);
  await page.getByRole("button", { name: "加入" }).click();
  await expect(page.getByText("請先完成、離開或認輸其中一場。")).toBeInViewport({ ratio: 1 });
});

test("one tab too many says so, waits before it tries again, and catches up when another closes", async ({
  quickPlayer,
  apiPlayer,
  site,
}) => {
  const { page } = await quickPlayer("Ana", SMALL_PHONE);
  const { path } = await runningGame(page, [await apiPlayer("Ben")]);
  const others = await page.context().newPage();
  await others.goto("/manifest.webmanifest");
  await others.evaluate(async (count) => {
    for (let opened = 0; opened < count; opened++) {
      const socket = new WebSocket(`ws://${location.host}/graphql`, "graphql-transport-ws");
      socket.onopen = () => socket.send('{"type":"connection_init"}');
      await new Promise((resolve) => socket.addEventListener("message", resolve));
    }
  }, AT_ONCE.sockets);

  let tries = 0;
  page.on("websocket", () => tries++);
  await page.clock.install();
  await page.goto(path);
  await expect(page.getByText("open in too many tabs")).toBeVisible();
  await expectNoSidewaysScroll(page);
  const before = tries;
  await page.clock.runFor(3000);
  await api(page, "{ me { id } }");
  expect(tries).toBe(before);

  await page.context().addCookies([{ name: "locale", value: "zh-Hant", url: site.url }]);
  await page.goto("/");
  const notice = page.getByText("本站開啟的分頁太多");
  await expect(notice).toBeVisible();
  await others.close();
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(notice).toBeHidden({ timeout: 1000 });
  }).toPass();
});

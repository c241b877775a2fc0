import { api, hostDoes, openGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, heading, inviteLink, newAccount, signUp } from "./support/pages";
import { scan } from "./support/qr";
import { expectAccessible, expectNoSidewaysScroll, IN_LINE, SMALL_PHONE } from "./support/screens";

const NAME = `"><img src=x onerror=alert(1)>$&`;

test("a friend joins by nickname inside a chat app, moves to their browser and keeps the account", async ({
  newVisitor,
  apiPlayer,
  site,
}) => {
  const ana = await apiPlayer("Ana");
  const { id, path, invite } = await openGame(ana, { seats: 2 });
  const app = await newVisitor(IN_LINE);
  const wayOut = app.getByRole("link", { name: "Open my browser" });
  await app.goto(invite);
  await button(app, "Open in browser").click();
  await expect(wayOut).toHaveAttribute("href", `${site.url}${invite}?openExternalBrowser=1`);
  await button(app, "Close").click();
  await expectAccessible(app);
  await expectNoSidewaysScroll(app);

  // The last seat is taken, and then the connection drops.
  await app.route("/api/auth/callback/link*", (route) => route.abort(), { times: 1 });
  await app.getByLabel("Your nickname").fill(NAME);
  await button(app, "Join the game").click();
  await expect(app.getByText("The server could not be reached.")).toBeVisible();
  await app.reload();
  await button(app, "Finish joining").click();
  await expect(heading(app, "2 of 2 seated")).toBeVisible();

  await button(app, "Open in browser").click();
  const browser = await newVisitor(SMALL_PHONE);
  const link = (await wayOut.getAttribute("href"))!;
  await browser.goto(path);
  await expect(browser.getByText("Joined with a nickname?")).toBeVisible();
  await browser.goto(link);
  await expect(heading(browser, `Continue as ${NAME}?`)).toBeVisible();
  await expectAccessible(browser);
  await expectNoSidewaysScroll(browser);
  await button(browser, "Continue").click();
  await expect(browser).toHaveURL(path);

  await app.goto(link);
  await expect(heading(app, "This link has expired or been used")).toBeVisible();
  await app.goto("/sign-in");
  await expect(app.getByText(`You could lose ${NAME}’s games`)).toBeVisible();

  const { email, password } = newAccount(NAME);
  await expect(button(browser, "Add email and password")).toBeVisible();
  await hostDoes(ana, "startGame", id);
  await button(browser, "Table menu").click();
  await button(browser, "Add email and password").click();
  await browser.getByRole("dialog").getByLabel("Email").fill(email);
  await browser.getByRole("dialog").getByLabel("Password").fill(password);
  await button(browser, "Keep my account").click();
  await button(browser, "Done").click();
  await expect(button(browser, "Add email and password")).toBeHidden();
  expect((await api(app, "{ me { email } }")).me.email).toBe(email);
});

test("links are shared and scanned in the dark, and a preview uses neither up", async ({ quickPlayer, newVisitor }) => {
  const { page } = await quickPlayer(NAME, { ...SMALL_PHONE, colorScheme: "dark" });
  await page.addInitScript(() => {
    navigator.share = async (shared) => void Object.assign(window, { shared });
  });
  const { path } = await openGame(page, { seats: 2 });
  await page.goto(path);
  const invite = await inviteLink(page);
  await button(page, "Share").click();
  expect(await page.evaluate("shared")).toMatchObject({ url: invite, title: `Join ${NAME}’s table` });
  await button(page, "QR code").click();
  expect(await scan(page)).toBe(invite);

  await page.goto("/settings");
  await button(page, "Show link and QR code").click();
  const link = (await scan(page))!;
  await expectAccessible(page);

  const other = await newVisitor();
  for (const url of [invite, link]) {
    for (const method of ["HEAD", "GET"]) {
      const response = await other.request.fetch(url, { method, headers: { "user-agent": "facebookexternalhit/1.1" } });
      expect([response.status(), response.headers()["set-cookie"]]).toEqual([200, undefined]);
    }
  }
  await other.goto(invite);
  await expect(other.getByText("1 seat free")).toBeVisible();
  await other.goto(`${link}?next=//elsewhere.invalid`);
  await button(other, "Continue").click();
  await expect(other).toHaveURL("/");
  await expect(page.getByText("This link has been used")).toBeVisible();
});

test("an invite-only site says so, and its invite has a card at the public address", async ({
  apiPlayer,
  newVisitor,
  site,
}) => {
  const { path, invite } = await openGame(await apiPlayer(NAME), { seats: 2 });
  await site.restart({ REGISTRATION: "invite", PUBLIC_URL: "https://anima.example.org" });
  try {
    const page = await newVisitor();
    const html = await (await page.request.get(invite, { headers: { "user-agent": "an unknown chat app" } })).text();
    const tags = await page.evaluate((head) => {
      const found = new DOMParser().parseFromString(head, "text/html").querySelectorAll("meta");
      return Object.fromEntries([...found].map((tag) => [tag.getAttribute("property") ?? tag.name, tag.content]));
    }, html.split("</head>")[0]);
    expect(tags).toMatchObject({
      "og:title": `${NAME} invites you to play`,
      "og:url": `https://anima.example.org${invite}`,
      "og:image": "https://anima.example.org/invite-card.jpg",
      "twitter:card": "summary_large_image",
      robots: "noindex, nofollow",
    });
    await page.goto("/invite-card.jpg");
    expect(await page.locator("img").evaluate((img) => [img.naturalWidth, img.naturalHeight])).toEqual([1200, 630]);

    await page.goto("/");
    await expect(page.getByText("This site is by invitation.")).toBeVisible();
    await page.goto("/sign-up");
    await expect(heading(page, "This site is by invitation")).toBeVisible();
    await page.goto(invite);
    await page.getByRole("link", { name: "Sign up with an email" }).click();
    await expect(heading(page, "Create an account")).toBeVisible();
    await signUp(page, newAccount("Ben"));
    await expect(page).toHaveURL(path);
  } finally {
    await site.restart();
  }
});

test("a continue link that replaces a sign-in gets to its page on a slow connection", async ({ quickPlayer }) => {
  const [{ page: ana }, { page }] = await Promise.all([quickPlayer("Ana"), quickPlayer("Ben")]);
  const { token } = (await api(ana, "mutation { createContinueLink { token } }")).createContinueLink;
  const opened = page.waitForEvent("websocket");
  await page.goto(`/continue/${token}?next=/settings`);
  await (await opened).waitForEvent("framereceived");
  await page.route("/settings", (route) => setTimeout(() => route.continue(), 2000), { times: 1 });
  await button(page, "Continue").click();
  await expect(page.getByText("Signed in as Ana")).toBeVisible();
});

import type { Page } from "playwright/test";
import { linkIn, startMailServer } from "../server/notifications/testing/mail-server";
import { startPushService } from "../server/notifications/testing/push-service";
import { answerAll, api, hostDoes, openGame, runningGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, heading } from "./support/pages";
import { expectNoSidewaysScroll, SMALL_PHONE } from "./support/screens";

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const toast = (page: Page) => page.getByRole("complementary", { name: "New notification" });

test("two tabs agree on what waits, and one of them rings", async ({ apiPlayer, quickPlayer }) => {
  const [ana, { page: first }] = await Promise.all([apiPlayer("Ana"), quickPlayer("Ben")]);
  const one = await runningGame(ana, [first]);
  let notes = 0;
  await first.context().exposeFunction("countNote", () => notes++);
  await first
    .context()
    .addInitScript("OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => countNote()");
  const second = await first.context().newPage();
  const tabs = [first, second];
  await Promise.all([first.goto(one.path), second.goto("/settings")]);
  await expect(region(second, "Email")).toContainText("Mail is off");
  await button(region(second, "Sound on this device"), "Switch on").click();
  await expect.poll(() => notes).toBe(4);
  await button(first, "Not now").click();
  for (const tab of tabs) await expect(tab).toHaveTitle(/^\(1\) /);
  await expect(first.getByRole("link", { name: /^Next game/ })).toBeHidden();

  const two = await openGame(first, { seats: 2 }, [ana]);
  await Promise.all(tabs.map((tab) => expect(toast(tab)).toContainText("is full")));
  await expect.poll(() => notes).toBe(8);
  await button(second, "Notifications: 2 unread").click();
  await button(second, "Mark all as read").click();
  await expect(button(first, "Notifications: 1 unread")).toBeVisible();
  await expect(toast(first)).toBeHidden();
  await button(second.getByRole("dialog"), "Close").click();

  await hostDoes(first, "startGame", two.id);
  await first.getByRole("link", { name: "Next game: 1 waiting for you" }).click();
  await expect(first).toHaveURL(two.path);
  await expect(toast(first)).toBeHidden();
  for (const tab of tabs) {
    await expect(tab).toHaveTitle(/^\(2\) \w+ · Anima Table$/);
    await expect(tab.locator("link[rel=icon]")).toHaveAttribute("href", /^data:image\/png/);
  }

  for (const { id } of [one, two]) await answerAll(first, id);
  for (const tab of tabs) {
    await expect(button(tab, "Notifications")).toBeVisible();
    await expect(tab).toHaveTitle(/^\w+ · Anima Table$/);
    await expect(tab.locator("link[rel=icon]")).toHaveAttribute("href", "/icon.svg");
  }
  expect(notes).toBe(12);
});

test("a table says when its player comes and goes", async ({ apiPlayer, quickPlayer }) => {
  const [ana, { page }] = await Promise.all([apiPlayer("Ana"), quickPlayer("Ben")]);
  const game = await runningGame(ana, [page]);
  const said: boolean[] = [];
  page.on("request", (request) => {
    if (request.postData()?.includes("setPresence")) said.push(request.postDataJSON().variables.isHere);
  });
  await page.clock.install();
  await page.goto(game.path);
  await expect.poll(() => said.at(-1)).toBe(true);
  await page.clock.fastForward("02:00");
  await expect.poll(() => said.at(-1)).toBe(false);
  await page.keyboard.press("Shift");
  await expect.poll(() => said.at(-1)).toBe(true);
  await page.getByRole("banner").getByRole("link").first().click();
  await expect.poll(() => said.at(-1)).toBe(false);
});

test("a device that cannot have push is told why", async ({ quickPlayer }) => {
  const { page } = await quickPlayer("Ana", { ...SMALL_PHONE, userAgent: "Mozilla/5.0 (iPhone) Safari" });
  for (const [script, text] of [
    ["Object.defineProperty(Notification, 'permission', { value: 'denied' })", "Notifications are blocked"],
    ["delete window.PushManager", "Add to Home Screen"],
    ["Object.defineProperty(window, 'isSecureContext', { value: false })", "Push needs HTTPS"],
  ]) {
    await page.addInitScript(script);
    await page.goto("/settings");
    await expect(region(page, "Push on this device")).toContainText(text);
  }
  await expectNoSidewaysScroll(page);
});

test.describe("with a mail server and a push service", () => {
  let smtp: Awaited<ReturnType<typeof startMailServer>>;
  let pushService: Awaited<ReturnType<typeof startPushService>>;
  test.beforeAll(async ({ site }) => {
    [smtp, pushService] = await Promise.all([startMailServer(), startPushService()]);
    await site.restart({ SMTP_URL: smtp.url, OUTBOUND_ALLOW: pushService.origin });
  });
  test.afterAll(async ({ site }) => {
    await site.restart();
    await Promise.all([smtp.close(), pushService.close()]);
  });

  test("the lobby's guide leads to a verified address and a test mail", async ({ newVisitor, quickPlayer }) => {
    const [{ page, email }, mailApp] = await Promise.all([quickPlayer("Ana", SMALL_PHONE), newVisitor()]);
    await page.goto((await openGame(page, { seats: 2 })).path);
    await button(page, "Choose how").click();
    await button(page, "Send a confirmation link").click();
    await expect(page.getByText(`We sent a link to ${email}`)).toBeVisible();
    await mailApp.goto(linkIn(smtp.mailsTo(email)[0], "/mail/verify/").href);
    await button(mailApp, "Confirm").click();

    await button(page, "Send a test message").click();
    await button(page, "It arrived").click();
    expect(smtp.mailsTo(email).at(-1).subject).toContain("Test message");
    await expect(heading(page, "Hear when it is your turn")).toBeHidden();

    await page.goto("/settings");
    await page.getByText("What to send").click();
    for (const kind of ["A table is full", "A game is over"]) await page.getByLabel(kind).uncheck();
    const kinds = async () =>
      (await api(page, "{ notificationSettings { email { kinds } } }")).notificationSettings.email.kinds;
    await expect.poll(kinds).not.toContain("GAME_OVER");
    expect(await kinds()).not.toContain("TABLE_FULL");
    expect(await kinds()).toContain("YOUR_TURN");
  });

  // The browser's own push service is never asked: the test makes the subscription, and carries the push to the worker.
  test("the table's guide switches push on, and the worker shows it @push", async ({
    apiPlayer,
    quickPlayer,
    site,
  }) => {
    const [ana, { page }] = await Promise.all([
      apiPlayer("Ana"),
      quickPlayer("Ben", { permissions: ["notifications"], serviceWorkers: "allow" }),
    ]);
    const [device, renewed] = [pushService.newDevice(), pushService.newDevice()];
    await page.addInitScript(({ endpoint, ...keys }) => {
      let subscription = null;
      PushManager.prototype.getSubscription = async () => subscription;
      PushManager.prototype.subscribe = async () => (subscription = { endpoint, toJSON: () => ({ keys }) });
    }, device.subscription);
    const game = await runningGame(ana, [page]);
    const started = page.context().waitForEvent("serviceworker");
    await page.goto(game.path);
    await page.getByRole("button", { name: "Hear when it is your turn" }).click();
    for (const step of ["Switch on push", "Send a test message", "It arrived"]) await button(page, step).click();
    const message = device.pushes.find(({ title }) => title === "Test message");

    const devTools = await page.context().newCDPSession(page);
    const registered = new Promise<string>((resolve) =>
      devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
        for (const { registrationId } of registrations) resolve(registrationId);
      }),
    );
    await devTools.send("ServiceWorker.enable");
    const worker = await started;
    await worker.evaluate(`self.isShown = new Promise((done) => {
      const show = registration.showNotification.bind(registration);
      registration.showNotification = (...given) => show(...given).then(done);
    }); null`);
    const data = JSON.stringify({ ...message, url: game.path });
    await devTools.send("ServiceWorker.deliverPushMessage", {
      origin: site.url,
      registrationId: await registered,
      data,
    });
    // Listing them while one is on its way can make Chromium forget it.
    await worker.evaluate("isShown");
    const shown = await worker.evaluate("registration.getNotifications().then((all) => all.map((each) => each.body))");
    expect(shown).toEqual([message.body]);

    // Only a person's click may move a window, so what the worker asks for is noted.
    const click = `registration.getNotifications().then(([notification]) => new Promise((done) => {
      clients.openWindow = (url) => done("open " + url);
      WindowClient.prototype.focus = function () { done("focus " + this.url); };
      dispatchEvent(Object.assign(new NotificationEvent("notificationclick", { notification }), { waitUntil() {} }));
    }))`;
    expect(await worker.evaluate(click)).toBe(`focus ${site.url}${game.path}`);

    await worker.evaluate(
      ([oldSubscription, { endpoint, ...keys }]) =>
        new Promise((waitUntil) => {
          const change = { oldSubscription, newSubscription: { toJSON: () => ({ endpoint, keys }) }, waitUntil };
          dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), change));
        }),
      [device.subscription, renewed.subscription],
    );
    const { notificationSettings } = await api(page, "{ notificationSettings { push { endpoints } } }");
    expect(notificationSettings.push.endpoints).toEqual([renewed.subscription.endpoint]);

    const { url, errors } = await devTools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const { icons } = await (await page.request.get(url)).json();
    for (const { src } of icons) await expect(await page.request.get(src)).toBeOK();

    await site.stop();
    await page.goto("/");
    await expect(heading(page, "Anima Table cannot be reached")).toBeVisible();
  });
});

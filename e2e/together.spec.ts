import { api, runningGame } from "./support/api";
import { expect, test } from "./support/fixtures";
import { button, heading } from "./support/pages";
import { expectAccessible, expectNoSidewaysScroll, SMALL_PHONE } from "./support/screens";

const MARKUP = "<img src=x onerror=alert(1)>";
const SAY = "mutation ($id: ID!, $text: String!) { sendChatMessage(gameId: $id, text: $text) { number } }";

async function endedGame(host, guests) {
  const game = await runningGame(host, guests);
  for (const player of [host, ...guests]) await api(player, "mutation ($id: ID!) { resign(gameId: $id) { id } }", game);
  return game;
}

test("a rematch is offered in one click, accepted from home in one tap, and starts by itself", async ({
  quickPlayer,
}) => {
  const [{ page: ana }, { page: ben }] = await Promise.all([quickPlayer(MARKUP, SMALL_PHONE), quickPlayer("Ben")]);
  const { path } = await endedGame(ana, [ben]);
  await ana.goto(path);
  await button(ana, "Rematch").click();
  await expect(heading(ana, "Rematch")).toBeVisible();
  await expect(ana.getByRole("listitem").filter({ hasText: "Ben" })).toContainText("Yet to answer");
  await expectAccessible(ana);
  await expectNoSidewaysScroll(ana);

  await ben.goto("/");
  const invitations = ben.getByRole("region", { name: "Invitations" });
  await expect(invitations).toContainText(`${MARKUP} offers you a rematch.`);
  await button(invitations, "Accept").click();
  await expect(ben).toHaveURL(ana.url());
  for (const page of [ana, ben]) await expect(heading(page, "Round 1")).toBeVisible();
});

test("a message after the game is found from home, and an answer is sent once though its reply is lost", async ({
  quickPlayer,
  apiPlayer,
}) => {
  const [{ page }, ben] = await Promise.all([
    quickPlayer("Ana", { viewport: SMALL_PHONE.viewport }),
    apiPlayer(MARKUP),
  ]);
  const { id } = await endedGame(page, [ben]);
  await api(ben, SAY, { id, text: `${MARKUP}\n${"W".repeat(200)}` });
  await page.goto("/");
  await page.getByRole("link", { name: /1 unread message/ }).click();
  const chat = page.getByRole("dialog", { name: "Table chat" });
  const [log, box] = [chat.getByRole("log"), chat.getByRole("textbox")];
  await expect(log).toContainText(`${MARKUP} WWW`);
  await expect(page.locator("img")).toHaveCount(0);
  await expect(page.locator(".chat-button")).toHaveAccessibleName("Table chat");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  // The Enter that ends an input method's composition sends nothing.
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", { text: "ㄏㄠ", selectionStart: 2, selectionEnd: 2 });
  await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await browser.send("Input.insertText", { text: "好" });
  await expect(box).toHaveValue("好");

  await page.route("/graphql", async (route) => {
    if (!route.request().postData()?.includes("sendChatMessage")) return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await box.press("Enter");
  await expect(chat.getByRole("alert")).toBeVisible();
  await expect(box).toHaveValue("好");
  await page.unroute("/graphql");
  await button(chat, "Send").click();
  await expect(box).toHaveValue("");
  const { chat: stored } = await api(ben, "query ($id: ID!) { chat(gameId: $id) { messages { nodes { text } } } }", {
    id,
  });
  expect(stored.messages.nodes.slice(1)).toEqual([{ text: "好" }]);
  await expect(log.getByText("好")).toHaveCount(1);
});

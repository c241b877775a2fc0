// `npm run picture`: the README's picture of the table.
import { test } from "../support/fixtures";
import { table } from "../support/situations";
import { openTable, settled } from "../support/visit";

const layout = table(
  "reset",
  {},
  {
    order: ["bo", "cy", "ana"],
    moves: ["bo pass", "cy pass", "ana pass", "bo move tether-quay", "cy move the-idle-mill"],
  },
);

test("the table", async ({ quickPlayer, seatAt }) => {
  const { page } = await quickPlayer("Ana", { viewport: { width: 1440, height: 840 }, colorScheme: "dark" });
  await openTable(page, (await seatAt(page, layout)).path);
  await page.locator("[data-area=wreckers-roost] [data-offers]").click();
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  await settled(page);
  await page.screenshot({ path: "docs/table.jpg", quality: 85 });
});

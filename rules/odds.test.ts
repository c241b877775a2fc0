import { expect, test } from "vitest";
import { checkOdds, fightOdds, percent } from "./odds";

const FACES = [1, 2, 3, 4, 5, 6];
const LEADS = Array.from({ length: 27 }, (_, at) => at - 13);

test.each(["party", "creature"])("the odds against a %s match a count of all 36 rolls", (against) => {
  for (const lead of LEADS) {
    const margins = FACES.flatMap((own) => FACES.map((other) => lead + own - other));
    const share = (counts) => margins.filter(counts).length / 36;
    expect(fightOdds(lead, against), `lead ${lead}`).toEqual({
      win: share((margin) => margin > 0 || (margin === 0 && against === "creature")),
      draw: share((margin) => margin === 0 && against === "party"),
      lose: share((margin) => margin < 0),
      death: share((margin) => margin <= -5),
    });
  }
});

test("the odds of a Speed check count only totals above the target", () => {
  const sixths = [4, 5, 6, 7, 8, 9, 10, 11, 12].map((over) => checkOdds(5, over));
  expect(sixths).toEqual([6, 6, 5, 4, 3, 2, 1, 0, 0].map((ways) => ways / 6));
});

test.each([
  [0, 0, "0%"],
  [0.001, 0, "<1%"],
  [26 / 36, 0, "72%"],
  [0.999, 0, ">99%"],
  [1, 0, "100%"],
  [0.821, 0.002, "82%"],
  [0.826, 0.022, "82–85%"],
  [0, 0.001, "0–1%"],
  [0.998, 0.002, "99–100%"],
])("a chance of %d, with %d unknown, is shown as %s", (chance, unknown, shown) => {
  expect(percent(chance, unknown)).toBe(shown);
});

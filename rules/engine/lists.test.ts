import { expect, test } from "vitest";
import { shuffled } from "./lists";

test("a shuffle is fair: each way that its draws can fall gives a different order", () => {
  const orders = Array.from({ length: 24 }, (_, way) => {
    let left = way;
    return shuffled([..."abcd"], (bound) => {
      const draw = left % bound;
      left = Math.floor(left / bound);
      return draw;
    }).join("");
  });
  expect(new Set(orders).size).toBe(24);
});

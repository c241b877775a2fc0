import { expect, test } from "vitest";
import { placeBeside } from "./place";

const SCREEN = { width: 1280, height: 720 };
const PREVIEW = { width: 264, height: 400 };
const BUTTONS = [
  { x: 760, y: 460, width: 140, height: 44 },
  { x: 910, y: 460, width: 90, height: 44 },
];

const apart = (a, b) => a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height;

test("a box lies above its anchor, or below one at the top", () => {
  const word = { x: 600, y: 300, width: 40, height: 20 };
  const tip = { width: 200, height: 80 };
  expect(placeBeside(word, tip, SCREEN, [])).toMatchObject({ x: 520, y: 212 });
  expect(placeBeside({ ...word, y: 10 }, tip, SCREEN, [])).toMatchObject({ x: 520, y: 38 });
});

test("wherever the card is, its preview is on the screen, and covers neither it nor a button", () => {
  for (let x = 0; x <= 1180; x += 20) {
    for (let y = 0; y <= 540; y += 20) {
      const card = { x, y, width: 100, height: 180 };
      const box = placeBeside(card, PREVIEW, SCREEN, BUTTONS);
      const isWhole = box.x >= 0 && box.y >= 0 && box.x + box.width <= 1280 && box.y + box.height <= 720;
      expect(isWhole && [card, ...BUTTONS].every((other) => apart(box, other)), `${x}, ${y}`).toBe(true);
    }
  }
});

test("a preview that would reach the buttons rises above them, and stays beside its name", () => {
  const name = { x: 1100, y: 360, width: 90, height: 18 };
  expect(placeBeside(name, PREVIEW, SCREEN, BUTTONS)).toMatchObject({ x: 828, y: 52 });
});

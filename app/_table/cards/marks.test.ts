import { expect, test } from "vitest";
import { withMarks } from "./marks";

const plain = (text) => ({ text, card: null, seat: null });
const card = (text) => ({ ...plain(text), card: text });
const runs = (...parts) => withMarks(parts).map(({ before, part, after }) => before + part.text + after);

test("quotation marks and punctuation go with the card's name", () => {
  expect(runs(plain("你棄掉「"), card("地圖"), plain("」、「"), card("火把"), plain("」。"))).toEqual([
    "你棄掉",
    "「地圖」、",
    "",
    "「火把」。",
    "",
  ]);
  expect(runs(card("Owl"), plain("’s ability ("), card("Map"), plain(")."))).toEqual([
    "Owl’s",
    " ability ",
    "(Map).",
    "",
  ]);
});

test("a player's name keeps its own marks", () => {
  expect(runs({ ...plain("Ana :("), seat: 0 }, card("Owl"))).toEqual(["Ana :(", "Owl"]);
});

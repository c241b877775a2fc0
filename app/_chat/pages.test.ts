import { expect, test } from "vitest";
import { firstUnread, withEarlier, withLatest } from "./pages";

const page = (numbers, hasPreviousPage = numbers[0] > 1) => ({
  nodes: numbers.map((number) => ({ number })),
  pageInfo: { hasPreviousPage, startCursor: `at ${numbers[0]}` },
});

test("a push keeps the older messages, and drops those that were erased", () => {
  expect(withLatest(page([1, 2, 3]), page([3, 4]))).toEqual(page([1, 2, 3, 4]));
  expect(withLatest(page([1, 2, 3, 4]), page([2, 4]))).toEqual(page([1, 2, 4]));
  expect(withLatest(page([1, 2, 3]), page([3], false))).toEqual(page([3], false));
});

test("after a long absence, no gap is hidden", () => {
  expect(withLatest(page([1, 2]), page([4, 5]))).toEqual(page([4, 5]));
  expect(withLatest(page([1, 2]), page([3, 4]))).toEqual(page([1, 2, 3, 4]));
});

test("an earlier page is added once, and only where it belongs", () => {
  expect(withEarlier(page([3, 4]), page([1, 2]), "at 3")).toEqual(page([1, 2, 3, 4]));
  expect(withEarlier(page([8, 9]), page([1, 2]), "at 3")).toEqual(page([8, 9]));
});

test("the unread messages are the others' latest", () => {
  const messages = [{ number: 1 }, { number: 2 }, { number: 3, isYours: true }, { number: 4 }];
  expect([0, 1, 2, 9].map((count) => firstUnread(messages, count))).toEqual([null, 4, 2, 1]);
});

import { expect, test } from "vitest";
import { howItEnded, standingsOf } from "./outcome";

const party = (seat, completed = [], combat = 5) => ({
  seat,
  missions: [...completed.map((card) => ({ card, completed: true })), { card: "begun", completed: false }],
  combat: { value: combat },
});
const over = (...completed) => ({ phase: "OVER", finalMission: "final", parties: [party(0, completed), party(1)] });
const [present, resigned] = [{ cover: null }, { cover: "RESIGNED" }];

test.each([
  ["final", over("hunt", "final"), [present, present], 0],
  ["crisis", over("hunt"), [present, present], 0],
  ["fell", over("hunt"), [present, resigned], null],
  ["unclaimed", over("hunt"), [resigned, present], null],
  ["cancelled", { ...over(), phase: "MOVEMENT" }, [present, present], null],
])("a game that ended as %s", (how, table, seats, winner) => {
  expect(howItEnded(table, seats, winner)).toBe(how);
});

test("the winner stands first, then whoever completed more, then the stronger", () => {
  const parties = [party(0), party(1, [], 9), party(2, ["a", "b"]), party(3, ["c"])];
  expect(standingsOf(parties, 3).map(({ seat }) => seat)).toEqual([3, 2, 1, 0]);
});

import { type Wording, wording } from "../text/wording";

export const HISTORY_REFUSALS = {
  noSuchPlayer: wording(
    "NOT_FOUND",
    "There is no such player among those you have played with.",
    "找不到這位玩家，或你還沒和對方玩過。",
  ),
  badDay: wording(
    "BAD_USER_INPUT",
    "Write a date as year, month and day, such as 2027-01-31.",
    "日期請依年、月、日的順序填寫，例如 2027-01-31。",
  ),
  oneWayOnly: wording(
    "BAD_USER_INPUT",
    "Give first and after, or last and before, and not some of each.",
    "請使用 first 與 after，或 last 與 before，兩組不能混用。",
  ),
} satisfies Record<string, Wording>;

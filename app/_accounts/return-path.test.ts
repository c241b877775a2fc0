import { expect, test } from "vitest";
import { accountPath, returnPath } from "./return-path";

test.each(["/", "/join/abc", "/history?after=x%2Fy"])("%s is on this site, and survives the trip", (path) => {
  const next = new URL(accountPath("/sign-in", path), "http://site.invalid").searchParams.get("next");
  expect(returnPath(next ?? undefined)).toBe(path);
});

test.each([
  ["https://elsewhere.invalid/a"],
  ["//elsewhere.invalid/a"],
  ["/\\elsewhere.invalid/a"],
  ["/\t/elsewhere.invalid/a"],
  ["/.//elsewhere.invalid/a"],
  ["/a/..//elsewhere.invalid"],
  ["javascript:alert(1)"],
  ["//"],
  [""],
  [["/a", "/b"]],
])("%j leads home instead", (next) => {
  expect(returnPath(next)).toBe("/");
});

test.each(["/continue/abc", "/reset-password/abc", "/forgot-password", "/sign-in?next=%2F", "/account-deleted"])(
  "%s is not returned to",
  (path) => {
    expect([accountPath("/sign-in", path), returnPath(path)]).toEqual(["/sign-in", "/"]);
  },
);

import { expect, test } from "vitest";
import { detectInApp, wayOut } from "./in-app";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const android = (mark = "") =>
  `Mozilla/5.0 (Linux; Android 14; Pixel 8${mark}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Mobile Safari/537.36`;
const LINK = "https://anima.example.org:8443/continue/abc?next=%2Fgames%2F1";
const INTENT = "intent://anima.example.org:8443/continue/abc?next=%2Fgames%2F1#Intent;scheme=https;end";

test.each([
  ["Safari", `${IPHONE} Version/18.1 Mobile/15E148 Safari/604.1`],
  ["Chrome on an iPhone", `${IPHONE} CriOS/131.0.6778.73 Mobile/15E148 Safari/604.1`],
  ["Chrome on Android", android()],
])("%s is a real browser", (_, userAgent) => {
  expect(detectInApp(userAgent)).toBeNull();
});

test.each([
  ["LINE on an iPhone", `${IPHONE} Mobile/15E148 Safari Line/14.19.0`, `${LINK}&openExternalBrowser=1`],
  ["LINE on Android", `${android("; wv")} Line/14.19.1/IAB`, `${LINK}&openExternalBrowser=1`],
  ["Facebook on an iPhone", `${IPHONE} Mobile/15E148 [FBAN/FBIOS;FBAV/490.0]`, `x-safari-${LINK}`],
  ["Messenger on Android", `${android("; wv")} [FB_IAB/Orca-Android;FBAV/483.0]`, INTENT],
  ["an unknown app on Android", android("; wv"), INTENT],
  ["an unknown app on an iPhone", `${IPHONE} Mobile/15E148`, `x-safari-${LINK}`],
  ["Instagram", `${IPHONE} Mobile/15E148 Instagram 445.0`, `instagram://extbrowser/?url=${encodeURIComponent(LINK)}`],
  ["WeChat", `${android("; wv")} MicroMessenger/8.0.53`, null],
])("the way out of %s", (_, userAgent, expected) => {
  expect(wayOut(detectInApp(userAgent), LINK)).toBe(expected);
});

test("an intent keeps plain HTTP, as on a home network", () => {
  expect(wayOut(detectInApp(android("; wv")), "http://192.168.1.20:3000/join/a#b")).toBe(
    "intent://192.168.1.20:3000/join/a#Intent;scheme=http;end",
  );
});

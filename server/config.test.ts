import { resolve } from "node:path";
import { expect, test } from "vitest";
import { readConfig, SettingError } from "./config";

test("with nothing set, the site is on loopback with its data in ./data", () => {
  expect(readConfig({ PORT: "", DATABASE_URL: " " })).toEqual({
    port: 3000,
    host: "127.0.0.1",
    dataDir: resolve("data"),
  });
});

test("every setting is read", () => {
  const databaseUrl = "postgresql://anima@localhost/anima";
  expect(
    readConfig({
      PORT: "8080",
      HOST: "::",
      PUBLIC_URL: "https://Anima.example.org/",
      DATA_DIR: "games",
      DATABASE_URL: databaseUrl,
      TRUST_PROXY: "loopback, 203.0.113.7,2001:db8::/32",
      RATE_LIMITS: "off",
      LOG_LEVEL: "debug",
      METRICS_PORT: "9464",
      SMTP_URL: "smtps://ana@example.org:p%23ss@smtp.example.org",
      MAIL_FROM: '"Anima, Taipei" <anima@example.org>',
      OUTBOUND_ALLOW: "http://127.0.0.1:8080/, https://Chat.lan",
    }),
  ).toEqual({
    trustProxy: ["loopback", "203.0.113.7", "2001:db8::/32"],
    rateLimits: "off",
    logLevel: "debug",
    metrics: { host: "127.0.0.1", port: 9464 },
    smtpUrl: "smtps://ana@example.org:p%23ss@smtp.example.org",
    mailFrom: { name: "Anima, Taipei", address: "anima@example.org" },
    outboundAllow: ["http://127.0.0.1:8080", "https://chat.lan"],
    port: 8080,
    host: "::",
    publicUrl: "https://anima.example.org",
    dataDir: resolve("games"),
    databaseUrl,
  });
});

test.each([
  ["PORT", "http"],
  ["PORT", "65536"],
  ["PORT", "-1"],
  ["HOST", "http://localhost"],
  ["PUBLIC_URL", "anima.example.org"],
  ["PUBLIC_URL", "ftp://anima.example.org"],
  ["PUBLIC_URL", "https://example.org/anima"],
  ["DATABASE_URL", "mysql://localhost/anima"],
  ["TRUST_PROXY", "true"],
  ["TRUST_PROXY", "1"],
  ["TRUST_PROXY", "10.0.0.0/33"],
  ["RATE_LIMITS", "no"],
  ["LOG_LEVEL", "loud"],
  ["METRICS_PORT", "on"],
  ["METRICS_PORT", "65536"],
  ["METRICS_PORT", "http://localhost:9464"],
  ["METRICS_PORT", "not a host:9464"],
  ["SMTP_URL", "smtp.example.org"],
  ["SMTP_URL", "https://smtp.example.org"],
  ["SMTP_URL", "smtp://ana:12#34@smtp.example.org"],
  ["SMTP_URL", "smtp://ana:100%@smtp.example.org"],
  ["MAIL_FROM", "Anima Table"],
  ["MAIL_FROM", "a@example.org, b@example.org"],
  ["MAIL_FROM", "Anima\nBcc: b@example.org <a@example.org>"],
  ["OUTBOUND_ALLOW", "chat.lan, other.lan"],
  ["OUTBOUND_ALLOW", "http://chat.lan/hooks"],
])("%s=%s is refused by name, with what it must be", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(SettingError);
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must be [^\n]+$`));
});

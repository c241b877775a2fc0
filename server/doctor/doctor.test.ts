import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { createServer as createTcpServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SMTPServer } from "smtp-server";
import { describe, expect, onTestFinished, test } from "vitest";
import { backupFolder, backupName } from "../../db/backup/folder";
import { freePort } from "../../tools/postgres/cluster";
import { animaTable } from "../cli/testing/command";
import { readConfig } from "../config";
import { siteForFile } from "../testing/site";
import { checkAddress } from "./address";
import { checkBackup, checkDatabase } from "./database";
import { examine } from "./examine";
import { checkMail } from "./mail";
import { checkForwarding, checkHttps } from "./proxy";
import { checkSocket } from "./socket";
import { forwardTo, onLoopback, selfSign, upgradeTo } from "./testing/servers";

const site = siteForFile({ config: { trustProxy: undefined } });
const PATIENT_MS = 30_000;
/** For a server that will never answer. */
const HASTY_MS = 200;

async function hostOf(server) {
  const { host, close } = await onLoopback(server);
  onTestFinished(close);
  return host;
}

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "anima-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function patient(config, changes = {}) {
  const { services } = site.server;
  const all = { config: { ...services.config, ...config }, url: config.publicUrl, secret: services.secret };
  return { ...all, isRunning: true, timeoutMs: PATIENT_MS, ...changes };
}

const said = ({ verdict, text, mend = "" }) => `${verdict}: ${text} ${mend}`;

async function examinedThrough(proxy) {
  const { services } = site.server;
  const findings = await examine(
    { ...services.config, publicUrl: `http://${await hostOf(proxy)}` },
    services,
    PATIENT_MS,
  );
  return Object.fromEntries(findings.map((finding) => [finding.subject, said(finding)]));
}

describe("the address", () => {
  const answering = (status, headers?) => createServer((_, response) => response.writeHead(status, headers).end("Hi"));
  const at = async (publicUrl, changes?) => said((await checkAddress(patient({ publicUrl }, changes))).finding);

  test.each([
    [200, {}, /^failed: .*other than Anima Table.*PUBLIC_URL/],
    [502, {}, /^failed: .*proxy that cannot reach the site.*leads to/],
    [401, {}, /^failed: .*turns visitors away/],
    [302, { location: "http://127.0.0.1:1/in?key=a" }, /^failed: .*redirects to http:\/\/127.0.0.1:1\. /],
  ])("answers %d", async (status, headers, expected) => {
    expect(await at(`http://${await hostOf(answering(status, headers))}`)).toMatch(expected);
  });

  test("leads to a site with another key", async () => {
    expect(await at(site.url, { secret: "another" })).toMatch(/^failed: .*another Anima Table/);
  });

  test("takes no connection, or never answers", async () => {
    expect(await at(`http://127.0.0.1:${await freePort()}`)).toMatch(/^failed: .*no connection.*tunnel or proxy/);
    expect(await at(`http://${await hostOf(createTcpServer())}`, { timeoutMs: HASTY_MS })).toMatch(
      /^failed: .*in time/,
    );
  });

  test("has no TLS, or a certificate that nobody vouches for", async () => {
    expect(await at(site.url.replace("http", "https"))).toMatch(/^failed: .*does not speak HTTPS/);
    const proxy = createTlsServer(selfSign(newFolder()), forwardTo(site.server.port));
    expect(await at(`https://${await hostOf(proxy)}`)).toMatch(/^failed: .*certificate/);
  });

  test.each([
    [undefined, false, "warning"],
    ["http://192.168.1.20:3000", false, "warning"],
    ["http://attic.local", false, "warning"],
    ["http://anima.example.org", false, "failed"],
    ["https://anima.example.org", false, "failed"],
    ["https://anima.example.org", true, "ok"],
  ])("%s, seen by the site as HTTPS: %s, is %s", (publicUrl, isHttps, verdict) => {
    expect(checkHttps({ publicUrl }, { isHttps })).toMatchObject([{ verdict }]);
  });
});

describe("a proxy", () => {
  test("that passes everything on works, and wants to be trusted", async () => {
    const { port } = site.server;
    const proxy = () =>
      createServer(forwardTo(port, { "x-forwarded-for": "203.0.113.7" })).on("upgrade", upgradeTo(port));
    expect(await examinedThrough(proxy())).toMatchObject({
      Database: expect.stringMatching(/^ok/),
      Address: expect.stringMatching(/^ok/),
      WebSocket: expect.stringMatching(/^ok/),
      Proxy: expect.stringMatching(/^warning: .*Set TRUST_PROXY=loopback$/),
    });
    const { services } = site.server;
    const echo = { isHttps: true, peer: "127.0.0.1" };
    expect(said(checkForwarding(services.config, { ...echo, forwarding: "none" })[0])).toContain("X-Forwarded-For");
  });

  test("that drops upgrades fails the WebSocket alone", async () => {
    expect(await examinedThrough(createServer(forwardTo(site.server.port)))).toMatchObject({
      Address: expect.stringMatching(/^ok/),
      WebSocket: expect.stringMatching(/^failed: It was refused \(HTTP 400\).*Upgrade/),
    });
  });

  test("that upgrades and then passes nothing fails it too", async () => {
    const publicUrl = `http://${await hostOf(createServer().on("upgrade", upgradeTo(site.server.port, true)))}`;
    expect(said(await checkSocket(patient({ publicUrl }, { timeoutMs: HASTY_MS })))).toMatch(/^failed: .*in time/);
  });
});

describe("mail", () => {
  const publicUrl = "https://anima.example.org";
  const at = async (smtpUrl, config = {}, changes = {}) =>
    said(await checkMail(patient({ publicUrl, smtpUrl, ...config }, changes)));

  test("is checked by signing in, and a reply that repeats the password is not shown", async () => {
    const { server } = new SMTPServer({
      allowInsecureAuth: true,
      disabledCommands: ["STARTTLS"],
      disableReverseLookup: true,
      onAuth: ({ password }, _session, done) => done(password === "a#b" ? null : new Error(password), { user: "ana" }),
    }).on("error", () => {});
    const host = await hostOf(server);
    expect(await at(`smtp://ana:a%23b@${host}`)).toMatch(/^ok: .*accepts the user and password/);
    expect(await at(`smtp://ana:a%23b@${host}`, { publicUrl: undefined })).toMatch(/^warning: .*Set PUBLIC_URL/);
    expect(await at(`smtps://ana:a%23b@${host}`)).toMatch(/^failed: .*does not start with TLS.*587/);
    const refused = await at(`smtp://ana:hunter2@${host}`);
    expect(refused).toMatch(/^failed: .*refused the user or password.*SMTP_URL/);
    expect(refused).not.toContain("hunter2");
  });

  test("fails with no server, or a silent one", async () => {
    expect(await at(`smtp://127.0.0.1:${await freePort()}`)).toMatch(/^failed: .*refused the connection/);
    const silent = `smtp://${await hostOf(createTcpServer())}`;
    expect(await at(silent, {}, { timeoutMs: HASTY_MS })).toMatch(/^failed: .*in time/);
  });
});

test("a database that is missing or silent fails, and none is made", async () => {
  const dataDir = join(newFolder(), "data");
  const at = async (config, ms) => said((await checkDatabase({ dataDir, ...config }, ms)).finding);
  expect(await at({}, PATIENT_MS)).toMatch(/^failed: There is no site in .*DATA_DIR/s);
  expect(existsSync(dataDir)).toBe(false);
  const databaseUrl = `postgres://ana@${await hostOf(createTcpServer())}/anima`;
  expect(await at({ databaseUrl }, HASTY_MS)).toMatch(/^failed: .*DATABASE_URL \(timeout/);
});

test("a backup that is missing or old is a warning", async () => {
  const config = readConfig({ DATA_DIR: newFolder() });
  const after = async (hours) => {
    writeFileSync(join(backupFolder(config.dataDir), backupName(new Date(Date.now() - hours * 3600_000), "daily")), "");
    return said((await checkBackup(config))[0]);
  };
  expect(said((await checkBackup(config))[0])).toMatch(/^warning: There is none.*anima-table backup/);
  mkdirSync(backupFolder(config.dataDir));
  expect(await after(73)).toMatch(/^warning: .*3 days/);
  expect(await after(5)).toMatch(/^ok: .*5 h/);
});

// Each run bundles the command, and the last one also opens the database.
describe("the command", { timeout: 180_000 }, () => {
  async function withBadMailInFile() {
    const { dataDir, databaseUrl = "" } = site.database;
    const file = join(newFolder(), ".env");
    const mail = `SMTP_URL=smtp://ana:hunter2@127.0.0.1:${await freePort()}`;
    writeFileSync(file, `DATA_DIR=${dataDir}\nDATABASE_URL=${databaseUrl}\nPORT=${site.server.port}\n${mail}`);
    const { status, stdout, stderr } = await animaTable(["doctor"], { ANIMA_SETTINGS_FILE: file });
    expect(stdout + stderr).not.toContain("hunter2");
    expect(status).toBe(1);
    return stdout;
  }

  test("asks the running site", async () => {
    expect(await animaTable(["doctor"], { DATA_DIR: site.database.dataDir })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/ok +Database.*ok +WebSocket/s),
    });
  });

  test("notices that .env has changed since the start", async () => {
    expect(await withBadMailInFile()).toMatch(/FAILED +Settings +SMTP_URL is not/);
  });

  test("works when the site is stopped", async () => {
    await site.server.close();
    expect(await withBadMailInFile()).toMatch(/ok +Database.*FAILED +Address.*not running here.*FAILED +Mail/s);
  });
});

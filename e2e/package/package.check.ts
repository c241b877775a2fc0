// `npm run test:package`: what a host gets who installs the package and has no checkout.
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "playwright/test";
import { linkIn, startMailServer } from "../../server/notifications/testing/mail-server";
import { button, createGame, heading, newAccount, signUp, startGame } from "../support/pages";
import { look, promptOf, takeTurn } from "../table-player";
import { filesIn, Installed } from "./installed";

const { version, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const ana = newAccount("Ana");
let site: Installed;
let smtp: Awaited<ReturnType<typeof startMailServer>>;
let warnings: string;
let asInstalled: Record<string, number>;

test.describe.configure({ mode: "serial" });

test.beforeAll(async () => {
  site = new Installed();
  smtp = await startMailServer();
  warnings = await site.install(process.env.PACKAGE_FROM);
  asInstalled = filesIn(site.project);
});

test.afterAll(() => Promise.all([site.remove(), smtp.close()]));

test("it holds what is built, and nothing of the source or of the machine that built it", () => {
  const paths = Object.keys(filesIn(site.root)).filter((path) => !path.startsWith("node_modules"));
  expect(paths.filter((path) => /\.(tsx?|map)$|(^|\/)(cache|data|\.env)(\/|$)/.test(path))).toEqual([]);
  expect(paths.filter((path) => lstatSync(join(site.root, path)).isSymbolicLink())).toEqual([]);
  const textOf = (path) =>
    lstatSync(join(site.root, path)).isFile() ? readFileSync(join(site.root, path), "latin1") : "";
  const builtIn = [`${resolve(".")}/`, `"${resolve(".")}"`, "_cacache"];
  expect(paths.filter((path) => builtIn.some((folder) => textOf(path).includes(folder)))).toEqual([]);
  expect(textOf("LICENSE")).toContain("MIT");
  expect(textOf("dist/THIRD-PARTY-LICENSES.txt")).toMatch(/game-icons\.net.*noto-sans-tc.*SIL OPEN FONT LICENSE/s);
});

test("it installs with no conflict, no compiler, and the versions that its build and its data need", () => {
  expect(warnings).not.toContain("ERESOLVE");
  const folderOf = (name) => [site.root, site.project].map((at) => join(at, "node_modules", name)).find(existsSync);
  expect(["typescript", "esbuild", "tsx", "tailwindcss", "@swc/core", "nodemailer"].filter(folderOf)).toEqual([]);
  for (const name of ["next", "react", "react-dom", "@electric-sql/pglite"]) {
    expect(JSON.parse(readFileSync(join(folderOf(name)!, "package.json"), "utf8")).version).toBe(dependencies[name]);
  }
});

test("help, the version and a wrong setting leave no trace", async () => {
  expect(await site.command(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
  const help = await site.command(["--help"]);
  expect(help).toMatchObject({ status: 0, stdout: expect.stringContaining(join(site.home, ".anima-table/data")) });
  expect(await site.command(["serve", "--help"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage/) });
  expect(await site.command(["serv"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("anima-table --help"),
  });
  const inside = await site.command([], { DATA_DIR: join(site.root, "data") });
  expect(inside).toMatchObject({ status: 1, stderr: expect.stringMatching(/^DATA_DIR must be a folder outside/) });
  expect(readdirSync(site.home)).toEqual([]);
});

test("a game against bots goes on after a restart from another folder, and the log keeps its secrets", async ({
  browser,
}) => {
  const settings = join(site.home, ".anima-table/.env");
  mkdirSync(join(settings, ".."));
  writeFileSync(settings, `PORT=0\nMETRICS_PORT=0\nLOG_LEVEL=debug\nSMTP_URL=${smtp.url}\n`);
  const { url, metricsUrl, dataDir } = await site.serve([], site.folder("first"));
  expect(dataDir).toBe(join(site.home, ".anima-table/data"));
  const page = await browser.newPage({ baseURL: url, locale: "en-US", reducedMotion: "reduce" });
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));

  await page.goto("/sign-up");
  await signUp(page, ana);
  await page.waitForURL("/");
  const { id, link } = await createGame(page, { seats: 3, bots: 1 });
  await button(page, "Add a bot").click();
  await page.getByRole("dialog").getByLabel("Hard").check();
  await button(page.getByRole("dialog"), "Add a bot").click();
  await startGame(page);
  const metrics = async () => (await fetch(metricsUrl)).text();
  for (let moves = 0; moves < 5 || !(await metrics()).includes('{kind="botSearch",outcome="done"}'); moves++) {
    await expect(promptOf(page)).toBeVisible({ timeout: 90_000 });
    await takeTurn(page);
  }
  expect(await metrics()).not.toMatch(/^anima_work.*"failed"/m);
  await expect(promptOf(page)).toBeVisible({ timeout: 90_000 });
  const asked = await look(page);
  expect(faults).toEqual([]);

  const resetLink = (await site.command(["accounts", "reset-link", ana.email])).stdout.trim();
  await page.request.post("/graphql", { data: { query: "mutation { verifyEmail { isAnyOn } }" } });
  const links = [link, resetLink, linkIn(smtp.mailsTo(ana.email).at(-1)!, "/mail/verify/").href];
  for (const address of links) expect((await fetch(address)).status).toBe(200);
  // These make next-auth and Next report an error each.
  await fetch(`${url}/api/auth/session`, { headers: { cookie: "next-auth.session-token=damaged" } });
  await fetch(resetLink, { method: "POST", headers: { "next-action": "0".repeat(42) }, body: "[]" });
  await page.goto("about:blank");
  expect(await site.stop("SIGTERM")).toBe(0);

  writeFileSync(settings, `PORT=${new URL(url).port}\nSMTP_URL=${smtp.url}\n`);
  await site.serve(["serve"], site.folder("second"));
  await page.goto(`/games/${id}`);
  await expect(heading(page, "Bot 2")).toBeVisible();
  await expect(promptOf(page)).toHaveAttribute("data-prompt-id", asked!.id);
  expect(await takeTurn(page)).toBe(asked!.kind);

  const log = site.lines.map((line) => JSON.parse(line));
  for (const event of [
    { route: "/join", status: 200 },
    { route: "/reset-password", status: 200 },
    { msg: "next-auth reported an error" },
    { source: "console" },
    { msg: "Anima Table has stopped" },
  ]) {
    expect(log).toContainEqual(expect.objectContaining(event));
  }
  const cookies = (await page.context().cookies()).filter(({ name }) => name.includes("token"));
  const codes = links.map((address) => address.split("/").at(-1)!);
  for (const secret of [ana.email, ana.password, ...codes, ...cookies.map(({ value }) => value)]) {
    expect(site.lines.join("\n")).not.toContain(secret);
  }
});

test("the other commands work, and nothing was written to the package or a working folder", async () => {
  const exported = resolve("server/exports/testing/game-v1.json");
  expect(await site.command(["verify", exported])).toMatchObject({ status: 0 });
  const backup = join(site.folder("kept"), "site.jsonl.gz");
  expect(await site.command(["backup", backup])).toMatchObject({ status: 0 });
  expect(await site.command(["doctor"])).toMatchObject({ status: 0 });
  expect(await site.stop("SIGINT")).toBe(0);

  const elsewhere = { DATA_DIR: site.folder("restored") };
  expect(await site.command(["restore", backup], elsewhere)).toMatchObject({ status: 0 });
  expect((await site.command(["accounts", "list"], elsewhere)).stdout).toContain(ana.email);

  expect(filesIn(site.project)).toEqual(asInstalled);
  expect(["first", "second", "commands"].flatMap((name) => readdirSync(site.folder(name)))).toEqual([]);
});

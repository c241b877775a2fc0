import { renameSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { makeIfStale, sourcesIn } from "./stale.js";
import { folderWith } from "./testing/folder";

async function builtProject() {
  const folder = folderWith({ "app/page.tsx": "one", "app/games/page.tsx": "two" });
  const rebuilds = async (during = () => {}) => {
    let made = false;
    await makeIfStale(folder.path("out/site"), sourcesIn(folder.path("app")), async () => {
      made = true;
      folder.write("out/site", "built");
      during();
    });
    return made;
  };
  expect(await rebuilds()).toBe(true);
  return { ...folder, rebuilds };
}

type Change = (project: Awaited<ReturnType<typeof builtProject>>) => void;

test.each<[string, Change]>([
  ["an edit of the same length", ({ write }) => write("app/games/page.tsx", "owt")],
  ["a new file", ({ write }) => write("app/empty.css", "")],
  ["a deleted file", ({ remove }) => remove("app/page.tsx")],
  ["a renamed folder", ({ path }) => renameSync(path("app/games"), path("app/history"))],
  ["a deleted output", ({ remove }) => remove("out/site")],
  ["a half-written stamp", ({ write }) => write("out/site.stamp", "")],
])("%s is built, once", async (_, change) => {
  const project = await builtProject();
  change(project);
  expect(await project.rebuilds()).toBe(true);
  expect(await project.rebuilds()).toBe(false);
});

test.each<[string, Change]>([
  ["a new file time", ({ path }) => utimesSync(path("app/page.tsx"), 1, 1)],
  ["a test", ({ write }) => write("app/page.test.ts", "new")],
  ["a test helper", ({ write }) => write("app/games/testing/table.ts", "new")],
  ["a doc", ({ write }) => write("app/README.md", "new")],
  ["a file manager's hidden file", ({ write }) => write("app/.DS_Store", "new")],
])("%s builds nothing", async (_, change) => {
  const project = await builtProject();
  change(project);
  expect(await project.rebuilds()).toBe(false);
});

test("a failed build is redone, even when its cause is undone", async () => {
  const { write, rebuilds } = await builtProject();
  write("app/page.tsx", "broken");
  await expect(
    rebuilds(() => {
      throw new Error("half-way");
    }),
  ).rejects.toThrow("half-way");
  write("app/page.tsx", "one");
  expect(await rebuilds()).toBe(true);
});

test("a file edited during a build is built again", async () => {
  const { write, rebuilds } = await builtProject();
  write("app/page.tsx", "before");
  await rebuilds(() => write("app/page.tsx", "during"));
  expect(await rebuilds()).toBe(true);
});

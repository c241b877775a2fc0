import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A folder of files that lasts for one test. */
export function folderWith(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), "anima-scripts-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name: string) => join(root, name);
  const write = (name: string, content: string) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content, { mode: 0o755 });
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { root, path, write, remove: (name: string) => rmSync(path(name), { recursive: true }) };
}

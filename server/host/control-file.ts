import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";

const control = z.object({ pid: z.int().positive(), port: z.int(), key: z.string() });

/** How the host's commands reach a running server. Whoever can read it can read the data folder anyway. */
export type Control = z.infer<typeof control>;

const fileIn = (dataDir: string): string => join(dataDir, "control.json");

export async function writeControl(dataDir: string, content: Control): Promise<void> {
  const draft = `${fileIn(dataDir)}.${content.port}`;
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  await writeFile(draft, JSON.stringify(content), { mode: 0o600 });
  await rename(draft, fileIn(dataDir));
}

/** Null if there is none, or if it was left by a server that has died. */
export async function readControl(dataDir: string): Promise<Control | null> {
  try {
    const found = control.parse(JSON.parse(await readFile(fileIn(dataDir), "utf8")));
    // Signal 0 only asks whether the process is there.
    process.kill(found.pid, 0);
    return found;
  } catch {
    return null;
  }
}

/** Nodes may share a folder, so each removes only what it wrote. */
export async function removeControl(dataDir: string, key: string): Promise<void> {
  if ((await readControl(dataDir))?.key === key) await rm(fileIn(dataDir), { force: true });
}

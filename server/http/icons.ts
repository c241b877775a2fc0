import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { RequestHandler } from "express";

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases?: Record<string, { parent: string }>;
}

let bodies: Promise<Map<string, string>> | undefined;

async function readBodies(): Promise<Map<string, string>> {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const { icons, aliases = {} }: IconSet = JSON.parse(await readFile(file, "utf8"));
  return new Map([
    ...Object.entries(icons).map(([name, { body }]) => [name, body] as const),
    ...Object.entries(aliases).map(([name, { parent }]) => [name, icons[parent]?.body ?? ""] as const),
  ]);
}

export const serveIcon: RequestHandler<{ name: string }> = async (request, response) => {
  bodies ??= readBodies();
  const body = (await bodies).get(request.params.name);
  if (!body) {
    response.status(404).type("text").send("There is no such icon.");
    return;
  }
  response
    .type("svg")
    .set("Cache-Control", "public, max-age=31536000, immutable")
    .send(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${body}</svg>`);
};

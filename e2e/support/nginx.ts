import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect } from "playwright/test";
import { selfSign } from "../../server/doctor/testing/servers";
import { freePort } from "../../tools/postgres/cluster";

export const NGINX = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "nginx"))
  .find(existsSync);

/** deploy/nginx.conf on loopback ports, with a self-signed certificate, in front of the given nodes. */
export async function startNginx(nodes: string[]) {
  const folder = mkdtempSync(join(tmpdir(), "anima-nginx-"));
  selfSign(folder);
  const [plain, secure] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const site = readFileSync("deploy/nginx.conf", "utf8")
    .replace("server 127.0.0.1:3000;", nodes.map((url) => `server ${new URL(url).host};`).join(" "))
    .replace(/listen \[::\].*/g, "")
    .replace("listen 80", `listen ${plain}`)
    .replace("listen 443", `listen ${secure}`)
    .replace("https://anima.example.org", `https://${secure}`)
    .replace(/\S+fullchain.pem/, "site.crt")
    .replace(/\S+privkey.pem/, "site.key");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const main = `daemon off; master_process off; pid pid; error_log log; events {} http { ${temporary.join(" ")}\n${site}}`;
  writeFileSync(join(folder, "nginx.conf"), main);
  const child = spawn(NGINX!, ["-p", folder, "-c", "nginx.conf"], { stdio: "inherit" });
  const exited = once(child, "exit");
  // It writes this once it listens.
  await expect.poll(() => existsSync(join(folder, "pid"))).toBe(true);
  return {
    url: `https://${secure}`,
    plainUrl: `http://${plain}`,
    certificate: join(folder, "site.crt"),
    async stop() {
      child.kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}

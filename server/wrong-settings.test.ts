import { createServer } from "node:http";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { openDatabase } from "../db";
import { unheard } from "../db/testing/database";
import { readConfig } from "./config";
import { listen } from "./http/listener";

// The first is kept for documentation, and the second needs the name of an interface. Binding sends nothing.
test.each(["192.0.2.1", "fe80::1"])("HOST=%s, which is not this machine, is refused with the fix", async (HOST) => {
  await expect(listen(createServer(), readConfig({ HOST, PORT: "0" }))).rejects.toThrow(/not an address.*Set HOST/);
});

test("a DATA_DIR that cannot be made is refused with the fix", async () => {
  // Inside a file, since permissions would not stop root.
  const dataDir = resolve("package.json/data");
  await expect(openDatabase({ dataDir }, unheard)).rejects.toThrow(/Cannot write.*Set DATA_DIR/);
});

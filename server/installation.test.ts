import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../scripts/testing/folder";
import { COMMAND, installedCommand } from "./installation";

test("messages name the command as this copy's host types it", () => {
  const { root } = folderWith({ "bin/anima-table": "", "node_modules/.bin/anima-table": "" });
  const [global, local] = [join(root, "bin"), join(root, "node_modules/.bin")];
  const installed = join(root, "node_modules/anima-table");
  expect(COMMAND).toBe("npx anima-table");
  expect(installedCommand(installed, [root, global].join(delimiter))).toBe("anima-table");
  expect(installedCommand(installed, [local, root].join(delimiter))).toBe("npx anima-table");
  expect(installedCommand(join(root, "_npx/1a2b/node_modules/anima-table"), local)).toMatch(/^npx --package /);
});

// Old syntax and CommonJS, so that a Node too old for the rest still reaches the message.
const oldest = require("../package.json").engines.node.replace(">=", "");

if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
  console.error(`Anima Table needs Node ${oldest} or later, and this is Node ${process.versions.node}.`);
  console.error("Install a current version from https://nodejs.org and run the same command again.");
  process.exit(1);
}

import("./commands.js").then((commands) => commands.main(process.argv.slice(2)));

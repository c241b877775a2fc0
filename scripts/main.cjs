// Old syntax and CommonJS, so that a Node too old for the rest still reaches the message.
const oldest = require("../package.json").engines.node.replace(">=", "");

if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
  console.error(`Anima Table needs Node ${oldest} or later, and this is Node ${process.versions.node}.`);
  console.error("Install a current version from https://nodejs.org and run the same command again.");
  process.exit(1);
}

// From here on the working folder may change, and a DATA_DIR that was typed means the one where it was typed.
const dataDir = (process.env.DATA_DIR || "").trim();
if (dataDir) process.env.DATA_DIR = require("node:path").resolve(dataDir);

// An installed package is built already, and has none of the scripts that install and build.
const isCheckout = require("node:fs").existsSync(`${__dirname}/commands.js`);
import(isCheckout ? "./commands.js" : "./installed.js").then((commands) => commands.main(process.argv.slice(2)));

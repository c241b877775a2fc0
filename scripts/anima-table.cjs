#!/usr/bin/env node
const given = process.argv.splice(2);
if (given[0] === "--") given.shift();
// The server has a bundle of its own, and in a checkout needs the site to be built first.
const isServing = ["", "serve", "serve --"].includes(given.join(" "));
process.argv.push(...(isServing ? ["start"] : ["anima-table", ...given]));
require("./main.cjs");

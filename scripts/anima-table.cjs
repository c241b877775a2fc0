#!/usr/bin/env node
process.argv.splice(2, 0, "anima-table");
require("./main.cjs");

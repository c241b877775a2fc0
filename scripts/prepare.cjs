// npm runs `prepare` after every install in a checkout, where it must cost nothing. But it is also the only script that
// npm runs before it packs a git dependency, and then the project that npm works on is another one.
const { realpathSync } = require("node:fs");

const project = process.env.npm_config_local_prefix;
if (project && realpathSync(project) !== realpathSync(`${__dirname}/..`)) {
  process.argv.push("prepack");
  require("./main.cjs");
}

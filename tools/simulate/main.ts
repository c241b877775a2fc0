import { chosenSet, toolCommand } from "../command";
import { parseOptions, seriesOf } from "./options";
import { asText } from "./print";
import { asJson, reportOn } from "./report";
import { runGames } from "./run";

const command = toolCommand("simulate", "Plays games between bots, and reports on the balance of the cards.");
const options = parseOptions(command, process.argv.slice(2));
const set = await chosenSet(options.set);

if (set) {
  const { players, games, jobs, seed, bots, rotate, json } = options;
  if (Math.max(...players) > set.maxPlayers) {
    command.error(`error: this set has cards for at most ${set.maxPlayers} players.`);
  }
  const report = reportOn(set, await runGames(set, seriesOf(options), games, jobs));
  const output = json
    ? JSON.stringify({ seed, ...asJson(report) }, null, 2)
    : `Simulated with seed ${seed}. Bots: ${bots.join(", ")}${rotate ? ", rotating" : ""}.\n\n${asText(report)}`;
  process.stdout.write(`${output}\n`);
}

import { Option } from "commander";
import { LOCALES, type Locale } from "../../rules";
import { chosenSet, toolCommand } from "../command";
import { setAsText } from "./face";

const command = toolCommand("cards", "Checks a card set, and prints its cards as text.")
  .argument("[FILE]", "a set's JSON file (default: the shipped set)")
  .addOption(new Option("--language <language>", "default: the language of the set's name").choices(LOCALES))
  .parse(process.argv.slice(2), { from: "user" });
const set = await chosenSet(command.args[0]);

if (set) {
  const { language = set.data.name.en ? "en" : "zh-Hant" } = command.opts<{ language?: Locale }>();
  process.stdout.write(`${setAsText(set, language)}\n`);
}

import { type Language, lineFrom } from "../language";
import { cardLines } from "../layout";
import { cardWords } from "./cards";
import { eventLines } from "./events";
import { option } from "./options";
import { prompt } from "./prompts";

export const english: Language = {
  card: cardLines(cardWords),
  prompt,
  option,
  event: lineFrom(eventLines),
  refusals: {
    stalePrompt: "That question is no longer open. Check the table for what to do next.",
    unknownOption: "That isn’t one of the choices on offer.",
    repeatedOption: "Each choice can be picked only once.",
    tooFewOptions: "You picked too few choices.",
    tooManyOptions: "You picked too many choices.",
  },
};

import { type Language, lineFrom } from "../language";
import { cardLines } from "../layout";
import { cardWords } from "./cards";
import { eventLines } from "./events";
import { option } from "./options";
import { prompt } from "./prompts";

export const chinese: Language = {
  card: cardLines(cardWords),
  prompt,
  option,
  event: lineFrom(eventLines),
  refusals: {
    stalePrompt: "這個問題已經結束了，請查看牌桌的最新狀況。",
    unknownOption: "沒有這個選項。",
    repeatedOption: "每個選項只能選一次。",
    tooFewOptions: "選擇的項目太少了。",
    tooManyOptions: "選擇的項目太多了。",
  },
};

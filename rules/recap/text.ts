import type { Locale } from "../cards/schema/terms";
import { eventText, type Reader, type Text } from "../text";
import { range, toText } from "../text/parts";
import { noteText } from "../text/plans";
import type { RecapLine } from "./index";

const COVERED: Record<Locale, (from: number, to: number) => string> = {
  en: (from, to) => {
    if (to === 0) return "A bot played for you during set-up.";
    return `A bot played for you in ${from === to ? "round" : "rounds"} ${range(from, to)}.`;
  },
  "zh-Hant": (from, to) =>
    to === 0 ? "電腦玩家在準備階段替你代打。" : `電腦玩家在第 ${range(from, to)} 回合替你代打。`,
};

export function recapLineText(reader: Reader, line: RecapLine): Text {
  if ("event" in line) return eventText(reader, line.event);
  if ("note" in line) return noteText(reader, line.note);
  return toText(COVERED[reader.locale](Math.max(line.round, 1), line.until));
}

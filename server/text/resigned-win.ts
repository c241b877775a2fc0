import type { Locale } from "../../rules";
import type { Line } from "../../rules/record/record";
import type { Reader, Text } from "../../rules/text";
import { Names } from "../../rules/text/names";
import { type Phrase, t, toText } from "../../rules/text/parts";
import type { Game } from "../games/game";

const WORDING: Record<Locale, (names: Names, seat: number) => Phrase> = {
  en: (names, seat) => t`${names.seat(seat, "You")} had resigned, so nobody wins.`,
  "zh-Hant": (names, seat) => t`${names.seat(seat, "你")}已經認輸，因此無人獲勝。`,
};

/** The rules know nothing of resigning. This replaces their last line if it gives the game to a seat that has. */
export function resignedWinText(reader: Reader, { seats }: Game, line: Line | { until: number }): Text | null {
  const winner = "event" in line && line.event.type === "gameEnded" ? line.event.winner : null;
  if (winner === null || seats[winner]?.cover !== "resigned") return null;
  return toText(WORDING[reader.locale](new Names(reader), winner));
}

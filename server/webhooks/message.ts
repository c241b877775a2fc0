import type { TableNews } from "../../db/schema";
import type { Locale } from "../../rules";
import type { Game, Seat } from "../games/game";
import { seatName } from "../text/seat-names";
import type { Piece } from "./payload";

/** One line of a message. It is made of what every player at the table can see, and nothing else. */
export interface Line {
  kind: Exclude<TableNews["kind"], "GAME_OVER"> | "WON" | "NO_WINNER" | "CANCELLED" | "TEST";
  seat?: Seat;
  dueAt?: Date | null;
}

type Words = Record<Line["kind"] | "due" | "comma", string>;

/** `{}` is a player or a time. */
const WORDS: Record<Locale, Words> = {
  en: {
    WAIT: "{}, it is your turn.",
    NUDGED: "{}, the table is waiting for you.",
    BOT_TOOK_OVER: "{}, a bot is playing your seat until you take it back.",
    TABLE_FULL: "The table is full, and the host can start.",
    GAME_STARTED: "The game has started.",
    PAUSE_PROPOSED: "A pause has been proposed. Please vote.",
    CANCEL_PROPOSED: "Cancelling the game has been proposed. Please vote.",
    GAME_RESUMED: "The game goes on.",
    WON: "The game is over: {} won.",
    NO_WINNER: "The game is over, and nobody won.",
    CANCELLED: "The game was cancelled.",
    TEST: "{} sent this test. The table's news will appear here.",
    due: " Move by {}.",
    comma: ", ",
  },
  "zh-Hant": {
    WAIT: "{}，輪到你了。",
    NUDGED: "{}，大家都在等你。",
    BOT_TOOK_OVER: "{}，電腦正在替你代打，你隨時可以接手。",
    TABLE_FULL: "人到齊了，房主可以開始遊戲。",
    GAME_STARTED: "遊戲開始了。",
    PAUSE_PROPOSED: "有人提議暫停，請投票。",
    CANCEL_PROPOSED: "有人提議取消遊戲，請投票。",
    GAME_RESUMED: "遊戲繼續進行。",
    WON: "遊戲結束，{} 獲勝。",
    NO_WINNER: "遊戲結束，無人獲勝。",
    CANCELLED: "遊戲已取消。",
    TEST: "{} 傳送了這則測試訊息。這一桌的消息會出現在這裡。",
    due: "請在 {} 前行動。",
    comma: "、",
  },
};

interface Audience {
  locale: Locale;
  /** The id to mention a seat by, if its player wants that now. */
  mention(seat: Seat): string | undefined;
  link: string;
}

/** The lines, and then whose table this is, since one channel may follow several. */
export function compose(game: Game, lines: Line[], { locale, mention, link }: Audience): Piece[] {
  const words = WORDS[locale];
  const name = (seat: Seat): string => seatName(game, seat, locale);
  const players = game.seats.flatMap((seat, at) => [at > 0 ? words.comma : "", { name: name(seat) }]);
  return [
    ...lines.flatMap(({ kind, seat, dueAt }) => [
      ...fill(words[kind], seat ? [{ name: name(seat), memberId: mention(seat) }] : []),
      ...(dueAt ? fill(words.due, [{ time: dueAt }]) : []),
      "\n",
    ]),
    "Anima Table · ",
    ...players,
    "\n",
    { link },
  ];
}

function fill(template: string, pieces: Piece[]): Piece[] {
  const [before = "", after = ""] = template.split("{}");
  return [before, ...pieces, after];
}

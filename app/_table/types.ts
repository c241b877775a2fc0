import type { ResultOf } from "../_api/graphql";
import type { TableFields } from "./board/documents";
import type { CardSetQuery, PartFields } from "./cards/documents";
import type { GameFields, LogFields } from "./live/documents";

export type Game = ResultOf<typeof GameFields>;
export type Seat = Game["seats"][number];
export type Prompt = NonNullable<Game["prompt"]>;
export type Option = Prompt["options"][number];
export type Offer = NonNullable<Prompt["offer"]>;

export type Table = ResultOf<typeof TableFields>;
export type Party = Table["parties"][number];
export type PartyCharacter = Party["characters"][number];
export type Area = Table["areas"][number];
export type Fight = NonNullable<Table["fight"]>;

export type TextPart = ResultOf<typeof PartFields>;
export type LogPage = ResultOf<typeof LogFields>;
export type LogEntry = LogPage["nodes"][number];

export type Card = NonNullable<ResultOf<typeof CardSetQuery>["cardSet"]>["cards"][number];
export type AreaCard = Extract<Card, { __typename: "AreaCard" }>;

export interface Log {
  entries: LogEntry[];
  /** Null once the log is held from its first line. */
  loadEarlier: (() => void) | null;
  /** The replay's address, where a line of this log leads to its moment. */
  replayPath?: string;
  /** In a replay: the moment on show, and the way to that of an earlier line. */
  replay?: { moment: number; goTo: (moment: number) => void };
}

/** The way from the table to the server, and how the last move is faring on it. */
export interface Mover {
  send: (promptId: string, optionIds: string[]) => void;
  /** A move is "unsent" when the network failed it and it is being repeated. */
  state: "idle" | "sending" | "unsent";
  /** The options of the move that is on its way. */
  sent: readonly string[];
  refusal: string | null;
}

/** Why a running game asks the viewer nothing for now. */
export type Halt = "paused" | "covered";

export interface Asking {
  prompt: Prompt;
  mover: Mover;
}

/** As the address writes them, and as the API does. */
export const RESULTS = {
  won: "WON",
  lost: "LOST",
  "everybody-lost": "EVERYBODY_LOST",
  cancelled: "CANCELLED",
} as const;
export const RESULT_NAMES = Object.keys(RESULTS) as (keyof typeof RESULTS)[];
export const PLAYER_COUNTS = ["2", "3", "4", "5"];
export const DAYS = { min: "2000-01-01", max: "9999-12-31" };

/** Each part is under its own name in the address, and is empty when it is not set. */
export interface Filter {
  result: keyof typeof RESULTS | "";
  opponent: string;
  players: string;
  from: string;
  to: string;
  /** The zone of those days, since the server cannot see the device's. */
  tz: string;
}

export type Cursor = { after: string } | { before: string };
export type Address = Record<string, string | string[] | undefined>;

export const NO_FILTER: Filter = { result: "", opponent: "", players: "", from: "", to: "", tz: "" };

export function isDay(text: string): boolean {
  return text >= DAYS.min && text <= DAYS.max && new Date(text).toJSON()?.slice(0, 10) === text;
}

function isZone(timeZone: string): boolean {
  try {
    return /^[A-Za-z]/.test(timeZone) && Boolean(Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

/** A part that makes no sense is left out, and the others still apply. */
export function readFilter(address: Address): Filter {
  const part = (name: keyof Filter, isGood: (text: string) => boolean): string => {
    const [text = ""] = [address[name]].flat();
    return isGood(text) ? text : "";
  };
  return {
    result: RESULT_NAMES.find((name) => part("result", (text) => text === name)) ?? "",
    opponent: part("opponent", (text) => /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(text)),
    players: part("players", (text) => PLAYER_COUNTS.includes(text)),
    from: part("from", isDay),
    to: part("to", isDay),
    tz: part("tz", isZone),
  };
}

export function readCursor({ after, before }: Address): Cursor | null {
  if (typeof after === "string") return { after };
  return typeof before === "string" ? { before } : null;
}

export function isFiltered(filter: Filter): boolean {
  return historyPath(filter) !== historyPath({});
}

export function historyPath(filter: Partial<Filter>, cursor?: Cursor | null): string {
  const parts = { ...filter, tz: filter.from || filter.to ? filter.tz : "", ...cursor };
  const search = new URLSearchParams(Object.entries(parts).flatMap(([name, text]) => (text ? [[name, text]] : [])));
  return `/history?${search}`.replace(/\?$/, "");
}

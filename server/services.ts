import type { Database } from "../db";
import type { Config } from "./config";
import type { CardSets } from "./games/card-sets";
import type { Hub } from "./hub";
import type { Logger } from "./logger";

/** What a running node is made of. */
export interface Services extends Pick<Database, "db" | "transaction"> {
  config: Config;
  secret: string;
  hub: Hub;
  logger: Logger;
  cardSets: CardSets;
  now(): Date;
  /** 256 bits for a new game, as 64 hexadecimal digits. */
  newSeed(): string;
}

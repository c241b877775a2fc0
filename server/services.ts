import type { Database } from "../db";
import type { SearchPool } from "./bots/search-pool";
import type { Config } from "./config";
import type { Hub } from "./hub";
import type { Logger } from "./logger";
import type { CardSets } from "./sets/card-sets";

/** What a running node is made of. */
export interface Services extends Pick<Database, "db" | "transaction"> {
  config: Config;
  secret: string;
  hub: Hub;
  logger: Logger;
  cardSets: CardSets;
  searchPool: SearchPool;
  now(): Date;
  /** 256 bits for a new game, as 64 hexadecimal digits. */
  newSeed(): string;
}

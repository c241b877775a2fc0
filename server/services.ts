import type { Database } from "../db";
import type { PasswordCost } from "./accounts/passwords";
import type { SearchPool } from "./bots/search-pool";
import type { Config } from "./config";
import type { Adviser } from "./games/advice";
import type { Hub } from "./hub";
import type { Gate } from "./limits/gate";
import type { Logger } from "./logger";
import type { Metrics } from "./metrics/metrics";
import type { Mailer } from "./notifications/mail/mailer";
import type { CardSets } from "./sets/card-sets";
import type { VapidKeys } from "./site";

/** What a running node is made of. */
export interface Services extends Pick<Database, "db" | "pool" | "transaction"> {
  config: Config;
  secret: string;
  passwordCost: PasswordCost;
  vapidKeys: VapidKeys;
  /** Null when mail is off. */
  mailer: Mailer | null;
  hub: Hub;
  gate: Gate;
  logger: Logger;
  /** Null when metrics are off. */
  metrics: Metrics | null;
  cardSets: CardSets;
  adviser: Adviser;
  searchPool: SearchPool;
  now(): Date;
  /** Where links in messages lead: PUBLIC_URL, or else the server's own address once it listens. */
  siteUrl(): Promise<string>;
  /** 256 bits for a new game, as 64 hexadecimal digits. */
  newSeed(): string;
}

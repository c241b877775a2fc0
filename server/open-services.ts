import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { openDatabase } from "../db";
import { waitForPostgres } from "../db/wait";
import type { CardSet } from "../rules";
import type { PasswordCost } from "./accounts/passwords";
import { withWayBack } from "./backups/advice";
import { openSearchPool } from "./bots/search-pool";
import type { Config } from "./config";
import { Adviser } from "./games/advice";
import { Hub } from "./hub";
import { Gate } from "./limits/gate";
import { createLogger, type Logger } from "./logger";
import { createMetrics } from "./metrics/metrics";
import { Mailer } from "./notifications/mail/mailer";
import type { Services } from "./services";
import { openCardSets } from "./sets/card-sets";
import { openSetFolder } from "./sets/folder";
import { loadKeys } from "./site";

export interface ServiceOptions {
  config: Config;
  /** The set that new games use, unless one from `DATA_DIR/sets` is chosen. */
  cardSet: CardSet;
  now?: () => Date;
  /** Gives each new game's seed, as 64 hexadecimal digits. */
  newSeed?: () => string;
  logger?: Logger;
  /** For tests, which make hundreds of accounts. */
  passwordCost?: PasswordCost;
}

/** Adds to `closers` what must be closed, last first, even if it then fails. */
export async function openServices(
  options: ServiceOptions,
  ownUrl: Promise<string>,
  closers: (() => Promise<unknown>)[],
): Promise<Services> {
  const { config, logger = createLogger(), now = () => new Date(), passwordCost = {} } = options;
  if (config.databaseUrl) await waitForPostgres(config.databaseUrl, (news) => logger.warn(news));
  const hub = new Hub();
  const { db, pool, transaction, close } = await openDatabase(config, {
    onNotify: (payload) => hub.hear(payload),
    onResync: () => hub.resync(),
    onError: (error) => logger.warn({ err: error }, "The database connection had an error"),
  }).catch(withWayBack(config.dataDir));
  const searchPool = openSearchPool(logger);
  closers.push(close, searchPool.close);
  return {
    config,
    db,
    pool,
    transaction,
    hub,
    logger,
    now,
    passwordCost,
    searchPool,
    metrics: config.metrics ? await createMetrics() : null,
    gate: new Gate(config, logger),
    adviser: new Adviser(logger),
    mailer: config.smtpUrl ? new Mailer(config.smtpUrl, config, logger) : null,
    siteUrl: async () => config.publicUrl ?? ownUrl,
    newSeed: options.newSeed ?? (() => randomBytes(32).toString("hex")),
    ...(await loadKeys(db, now())),
    cardSets: await openCardSets(db, options.cardSet, await openSetFolder(join(config.dataDir, "sets"), logger)),
  };
}

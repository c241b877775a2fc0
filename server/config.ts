import { dirname, join, resolve, sep } from "node:path";
import { z } from "zod";
import { IS_CHECKOUT, PACKAGE_ROOT, SITE_FOLDER } from "./installation";
import { isProxy } from "./limits/address";
import { LOG_LEVELS } from "./logger";
import { type MetricsAddress, metricsAddress } from "./metrics/setting";
import { readSettingsFile } from "./settings-file";

export interface Config {
  /** 0 takes any free port. */
  port: number;
  host: string;
  /** An origin, such as https://anima.example.org. */
  publicUrl?: string | undefined;
  dataDir: string;
  databaseUrl?: string | undefined;
  /** Without it, mail is off. */
  smtpUrl?: string | undefined;
  mailFrom?: Mailbox | undefined;
  /** Origins that push and webhooks may reach though they are not public HTTPS addresses. */
  outboundAllow?: string[] | undefined;
  /** Tunnels and proxies whose X-Forwarded-For is believed. */
  trustProxy?: string[] | undefined;
  /** On unless this says otherwise. */
  rateLimits?: "on" | "off" | undefined;
  /** With "invite", a new account needs an invite link. Open unless this says otherwise. */
  registration?: "open" | "invite" | undefined;
  logLevel?: (typeof LOG_LEVELS)[number] | undefined;
  /** Without it, nothing is measured. */
  metrics?: MetricsAddress | undefined;
}

export interface Mailbox {
  name: string;
  address: string;
}

/** A reason why the server cannot start, in words that the host can act on. */
export class SettingError extends Error {}

const PORT = "must be a whole number from 0 to 65535, such as 3000";
const PUBLIC_URL = "must be the site's address with no path, such as https://anima.example.org";
const ESCAPES = "In the user and password, write # as %23, / as %2F, ? as %3F and % as %25";
const DATABASE_URL = `must be a Postgres address, such as postgres://user:password@localhost/anima. ${ESCAPES}`;
const SMTP_URL = `must be a mail server's address, such as smtps://user:password@smtp.example.org. ${ESCAPES}`;
const DATA_DIR = "must be a folder outside the installed package, which an update deletes";
const MAIL_FROM = "must be one email address, such as anima@example.org or Anima Table <anima@example.org>";
const TRUST_PROXY =
  'must be where your tunnel or proxy connects from: "loopback" for this machine, "private" for its network, ' +
  "or addresses and ranges with commas between them, such as 203.0.113.7,10.0.0.0/8";
const OUTBOUND_ALLOW = "must be addresses with no path and commas between them, such as http://192.168.1.20:8080";

function origin(error: string): z.ZodType<string, string> {
  return z
    .url({ protocol: /^https?$/, error })
    .transform((text) => new URL(text))
    .refine((url) => url.href === `${url.origin}/`, error)
    .transform((url) => url.origin);
}

/** Otherwise a piece of the password would be taken for the host or the database, and be named in an error. */
function isEscaped(url: string): boolean {
  return !/#|%(?![0-9a-f]{2})|^\w+:\/\/[^/?]*[/?].*@/i.test(url);
}

function isPostgresUrl(text: string): boolean {
  return /^postgres(ql)?:\/\//.test(text) && isEscaped(text);
}

function isSmtpUrl(text: string): boolean {
  const url = URL.parse(text);
  return (
    url !== null && /^smtps?:$/.test(url.protocol) && url.hostname !== "" && url.pathname.length <= 1 && isEscaped(text)
  );
}

function survivesUpdates(folder: string): boolean {
  return IS_CHECKOUT || !`${resolve(folder)}${sep}`.startsWith(`${PACKAGE_ROOT}${sep}`);
}

function toMailbox(text: string): Mailbox {
  const [, name = "", address = text] = /^"?([^<>"\p{Cc}]*?)"? *<(.*)>$/u.exec(text) ?? [];
  return { name, address };
}

const settings = z.object({
  PORT: z.string().regex(/^\d+$/, PORT).transform(Number).pipe(z.number().max(65_535, PORT)).default(3000),
  HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], "must be an address of this machine, such as 127.0.0.1 or 0.0.0.0")
    .default("127.0.0.1"),
  PUBLIC_URL: origin(PUBLIC_URL).optional(),
  DATA_DIR: z.string().refine(survivesUpdates, DATA_DIR).default(join(SITE_FOLDER, "data")),
  DATABASE_URL: z.string().refine(isPostgresUrl, DATABASE_URL).optional(),
  SMTP_URL: z.string().refine(isSmtpUrl, SMTP_URL).optional(),
  MAIL_FROM: z
    .string()
    .transform(toMailbox)
    .refine(({ address }) => z.regexes.html5Email.test(address), MAIL_FROM)
    .optional(),
  OUTBOUND_ALLOW: z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(origin(OUTBOUND_ALLOW)))
    .optional(),
  TRUST_PROXY: z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .refine((proxies) => proxies.every(isProxy), TRUST_PROXY)
    .optional(),
  RATE_LIMITS: z.enum(["on", "off"], 'must be "on" or "off"').optional(),
  REGISTRATION: z.enum(["open", "invite"], 'must be "open" or "invite"').optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).optional(),
  METRICS_PORT: metricsAddress.optional(),
});

export const SETTING_NAMES = Object.keys(settings.shape);

/**
 * Reads the settings from the environment, and the rest from the `.env` file. An empty one counts as unset. Only the
 * host's own commands name that file, so a server that a test or a benchmark starts never sees it.
 */
export function readConfig(environment: Record<string, string | undefined>): Config {
  const file = environment.ANIMA_SETTINGS_FILE;
  const saved = file ? readSaved(file) : {};
  const given = SETTING_NAMES.map((name) => [name, (environment[name] ?? saved[name])?.trim() || undefined]);
  const { data, error } = settings.safeParse(Object.fromEntries(given));
  if (error) {
    const problems = error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      return `${name} ${message}.${environment[name] === undefined ? ` It is set in ${file}.` : ""}`;
    });
    throw new SettingError([...new Set(problems)].join("\n"));
  }
  return {
    port: data.PORT,
    host: data.HOST,
    publicUrl: data.PUBLIC_URL,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM,
    outboundAllow: data.OUTBOUND_ALLOW,
    trustProxy: data.TRUST_PROXY,
    rateLimits: data.RATE_LIMITS,
    registration: data.REGISTRATION,
    logLevel: data.LOG_LEVEL,
    metrics: data.METRICS_PORT,
  };
}

function readSaved(file: string): Record<string, string> {
  const { values, problems } = readSettingsFile(file, SETTING_NAMES);
  if (problems.length > 0) throw new SettingError(problems.join("\n"));
  return values.DATA_DIR ? { ...values, DATA_DIR: resolve(dirname(file), values.DATA_DIR) } : values;
}

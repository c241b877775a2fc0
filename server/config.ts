import { resolve } from "node:path";
import { z } from "zod";

export interface Config {
  /** 0 takes any free port. */
  port: number;
  host: string;
  /** An origin, such as https://anima.example.org. */
  publicUrl?: string | undefined;
  dataDir: string;
  databaseUrl?: string | undefined;
}

/** A reason why the server cannot start, in words that the host can act on. */
export class SettingError extends Error {}

const PORT = "must be a whole number from 0 to 65535, such as 3000";
const PUBLIC_URL = "must be the site's address with no path, such as https://anima.example.org";

const settings = z.object({
  PORT: z.string().regex(/^\d+$/, PORT).transform(Number).pipe(z.number().max(65_535, PORT)).default(3000),
  HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], "must be an address of this machine, such as 127.0.0.1 or 0.0.0.0")
    .default("127.0.0.1"),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: PUBLIC_URL })
    .transform((text) => new URL(text))
    .refine((url) => url.href === `${url.origin}/`, PUBLIC_URL)
    .optional(),
  DATA_DIR: z.string().default("data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must be a Postgres address, such as postgres://user:password@localhost/anima")
    .optional(),
  RATE_LIMITS: z.enum(["on", "off"], 'must be "on" or "off"').optional(),
});

/** Reads the settings from the environment. An empty one counts as unset. */
export function readConfig(environment: Record<string, string | undefined>): Config {
  const given = Object.keys(settings.shape).map((name) => [name, environment[name]?.trim() || undefined]);
  const { data, error } = settings.safeParse(Object.fromEntries(given));
  if (error) throw new SettingError(error.issues.map((issue) => `${issue.path.join()} ${issue.message}.`).join("\n"));
  return {
    port: data.PORT,
    host: data.HOST,
    publicUrl: data.PUBLIC_URL?.origin,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
  };
}

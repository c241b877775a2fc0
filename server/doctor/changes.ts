import { z } from "zod";
import { hashSecret } from "../accounts/secrets";
import type { Config } from "../config";
import type { Finding } from "./finding";

const fingerprints = z.record(z.string(), z.string());

/** A hash of each setting that the doctor checks, where it is set. */
export function fingerprintsOf({ publicUrl, databaseUrl, smtpUrl, trustProxy }: Config): Record<string, string> {
  const settings = { PUBLIC_URL: publicUrl, DATABASE_URL: databaseUrl, SMTP_URL: smtpUrl, TRUST_PROXY: trustProxy };
  return Object.fromEntries(
    Object.entries(settings).flatMap(([name, value]) => (value ? [[name, hashSecret(String(value))]] : [])),
  );
}

/** A host who has mended a setting and not restarted would be told of the old fault, or that all is well. */
export function checkChanges(running: Config, given: string): Finding[] {
  const own = fingerprintsOf(running);
  return Object.entries(fingerprints.parse(JSON.parse(given)))
    .filter(([name, hash]) => own[name] !== hash)
    .map(([name]) => ({
      subject: "Settings",
      verdict: "failed",
      text: `${name} is not what the site started with.`,
      mend: "Restart the site, and run this again.",
    }));
}

import type { Config } from "../config";

/** One line of the doctor's report. It never holds a password or a key. */
export interface Finding {
  subject: "Settings" | "Database" | "Backup" | "Address" | "HTTPS" | "Proxy" | "WebSocket" | "Mail";
  /** Only "failed" makes the command exit with 1. */
  verdict: "ok" | "warning" | "failed";
  text: string;
  /** What the host should do. */
  mend?: string;
}

/** The site under examination. */
export interface Patient {
  config: Config;
  isRunning: boolean;
  /** PUBLIC_URL, or else the server's own address. */
  url: string;
  /** The key that all its nodes share. Null if the database could not be read. */
  secret: string | null;
  /** How long each check waits for an answer. */
  timeoutMs: number;
}

export const TIMEOUT_MS = 10_000;

/** Rejects as a connection that timed out would. */
export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, ms, Object.assign(new Error("It timed out."), { code: "ETIMEDOUT" }));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

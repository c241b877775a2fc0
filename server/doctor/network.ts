/** Why a connection failed, as far as the host can do something about it. */
export type Fault = "name" | "timeout" | "certificate" | "notTls" | "refused";

/** Errors are sorted, and never quoted: a server's reply may repeat a password. */
export function faultOf(error: unknown): Fault {
  const { cause, name, code, message } = error as NodeJS.ErrnoException;
  if (cause) return faultOf(cause);
  const text = `${name} ${code} ${message}`;
  if (/ENOTFOUND|EAI_AGAIN|EDNS/.test(text)) return "name";
  if (/TIMEDOUT|timeout|timed out/i.test(text)) return "timeout";
  if (/CERT_|certificate|altnames/i.test(text)) return "certificate";
  return /wrong.version.number|packet.length.too.long/i.test(text) ? "notTls" : "refused";
}

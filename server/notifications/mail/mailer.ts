import { Socket } from "node:net";
import { unescape as unescapeUrl } from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { createTransport, type Transporter } from "nodemailer";
import { encodeWord } from "nodemailer/lib/mime-funcs";
import type { Config, Mailbox } from "../../config";
import type { Logger } from "../../logger";
import { MAILS_AT_ONCE, SEND_TIMEOUT_MS } from "../limits";
import type { Outcome } from "../message";

export interface Mail {
  /** The first half of its Message-ID. */
  id: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  headers: Record<string, string | { prepared: true; value: string }>;
}

interface SmtpError extends Error {
  command?: string;
  response?: string;
  responseCode?: number;
}

const SENDER_NAME = "Anima Table";
const CLOSING_MS = 2000;

/** A node's way to the host's mail server. Each mail has a connection of its own, which can be cut. */
export class Mailer {
  readonly #url: URL;
  readonly #from: Mailbox;
  readonly #logger: Logger;
  readonly #sending = new Map<Promise<unknown>, (reason: Error) => void>();
  #turns = 0;
  #isClosed = false;

  constructor(smtpUrl: string, { mailFrom, publicUrl }: Config, logger: Logger) {
    this.#url = new URL(smtpUrl);
    this.#logger = logger;
    // Most providers send only from the address that signs in.
    const user = unescapeUrl(this.#url.username);
    const usual = user.includes("@")
      ? user
      : `anima@${URL.parse(publicUrl ?? "")?.hostname ?? "localhost.localdomain"}`;
    this.#from = { name: mailFrom?.name || SENDER_NAME, address: mailFrom?.address ?? usual };
  }

  /** Runs `work`, unless too much is running already. It never queues, since that would hold a worker's slot. */
  async unlessBusy<T>(work: () => Promise<T>): Promise<T | undefined> {
    if (this.#turns >= MAILS_AT_ONCE) return undefined;
    this.#turns++;
    return work().finally(() => this.#turns--);
  }

  async send(mail: Mail): Promise<Outcome> {
    if (this.#isClosed) return { is: "failed" };
    const socket = new Socket().on("error", () => {});
    let cut: (reason: Error) => void = () => {};
    const sent = new Promise((resolve, reject) => {
      cut = reject;
      this.#transmit(mail, socket).then(resolve, reject);
    });
    const timer = setTimeout(cut, SEND_TIMEOUT_MS, new Error("The mail server did not answer in time."));
    this.#sending.set(sent, cut);
    try {
      await sent;
      return { is: "sent" };
    } catch (error) {
      socket.destroy();
      this.#logger.warn({ err: error }, "A mail could not be sent");
      return { is: judge(error as SmtpError) };
    } finally {
      clearTimeout(timer);
      this.#sending.delete(sent);
    }
  }

  /** Gives what is on its way a moment to arrive. The rest fails, and so is sent after the next start. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.race([Promise.allSettled(this.#sending.keys()), sleep(CLOSING_MS, undefined, { ref: false })]);
    for (const cut of this.#sending.values()) cut(new Error("The server is stopping."));
  }

  async #transmit({ id, to, subject, ...content }: Mail, socket: Socket): Promise<unknown> {
    const transport = transportTo(this.#url, socket);
    const sent = transport.sendMail({
      ...content,
      // nodemailer passes on what looks like an encoded word, so a name could stand for any text at all.
      subject: subject.includes("=?") ? encodeWord(subject, "B", 52) : subject,
      from: this.#from,
      to: { name: "", address: to },
      messageId: `<${id}@${this.#from.address.split("@").at(-1)}>`,
    });
    return sent.finally(() => transport.close());
  }
}

export function transportTo(url: URL, socket: Socket): Transporter {
  // A relay on this machine usually has a self-signed certificate, and there is no network to protect.
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname);
  return createTransport({ url: url.href, socket, tls: { rejectUnauthorized: !isLocal } });
}

/** A wrong password, a sender that may not relay or a spent quota is the host's to mend, and so an outage. */
function judge({ command, response = "", responseCode = 0 }: SmtpError): Outcome["is"] {
  const isAboutMailbox = /\b5\.(1\.[1-36]|2\.[12])\b/.test(response);
  const isAboutHost = /\b5\.4\.5\b|quota|limit|relay|sender|authenticat/i.test(response);
  if (responseCode < 550 || (isAboutHost && !isAboutMailbox)) return "failed";
  if (command === "RCPT TO") return "gone";
  return command === "DATA" ? "refused" : "failed";
}

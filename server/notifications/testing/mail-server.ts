import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

export type ReceivedMail = ParsedMail & { recipients: string[] };
type Stage = "connect" | "recipient" | "data";

/** A real SMTP server on loopback that keeps what it is sent. It needs no test runner, so browser tests can use it. */
export async function startMailServer() {
  function answer(stage: Stage, done: (error?: Error) => void, accept = () => done()) {
    const { trouble } = mailServer;
    if (trouble?.at !== stage) return accept();
    mailServer.troubled++;
    if (trouble.reply === "hang") return;
    done(Object.assign(new Error(trouble.reply.slice(4)), { responseCode: Number(trouble.reply.slice(0, 3)) }));
  }
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username }, _session, done) => done(null, { user: username }),
    onConnect: (_session, done) => answer("connect", done),
    onRcptTo: (_address, _session, done) => answer("recipient", done),
    async onData(stream, { envelope }, done) {
      const mail = { ...(await simpleParser(stream)), recipients: envelope.rcptTo.map(({ address }) => address) };
      mailServer.offered.push(mail);
      answer("data", done, () => {
        mailServer.mails.push(mail);
        done();
      });
    },
  }).on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  const mailServer = {
    /** What SMTP_URL is set to. */
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    mails: [] as ReceivedMail[],
    /** Those too that were then turned down. */
    offered: [] as ReceivedMail[],
    /** A reply such as "451 Try later", or "hang" for none. */
    trouble: null as { at: Stage; reply: string } | null,
    /** How many tries have met with trouble. */
    troubled: 0,
    mailsTo: (address: string) => mailServer.mails.filter(({ recipients }) => recipients.includes(address)),
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
  return mailServer;
}

/** The first link in a mail's text whose path starts so, such as "/mail/verify/". */
export function linkIn(mail: ParsedMail, pathStart: string): URL {
  const links = (mail.text?.match(/^https?:\/\/\S+$/gm) ?? []).map((text) => new URL(text));
  const link = links.find(({ pathname }) => pathname.startsWith(pathStart));
  if (!link) throw new Error(`No link to ${pathStart} in:\n${mail.text}`);
  return link;
}

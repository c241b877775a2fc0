import { Socket } from "node:net";
import { transportTo } from "../notifications/mail/mailer";
import { type Finding, type Patient, within } from "./finding";
import { type Fault, faultOf } from "./network";

const PORTS = "Use smtps:// with port 465, or smtp:// with port 587.";

const TROUBLES: Record<Fault | "signIn", [text: string, mend: string]> = {
  signIn: [
    "refused the user or password",
    "Check both in SMTP_URL. Many providers want an app password, not the one that you sign in with.",
  ],
  name: ["has a name that cannot be found", "Check its spelling in SMTP_URL."],
  timeout: ["did not answer in time", `Check the port in SMTP_URL, which your network may block. ${PORTS}`],
  certificate: ["has a certificate that is not valid", "In SMTP_URL, use the name that your provider gives for it."],
  notTls: ["does not start with TLS on that port", `Correct SMTP_URL. ${PORTS}`],
  refused: ["refused the connection", `Check the host and port in SMTP_URL. ${PORTS}`],
};

/** Connects and signs in as a mail would, and sends nothing. */
export async function checkMail({ config: { smtpUrl, publicUrl }, timeoutMs }: Patient): Promise<Finding> {
  const subject = "Mail";
  if (!smtpUrl) {
    const mend = "If you want turn reminders and password resets by mail, set SMTP_URL: see docs/settings.md.";
    return { subject, verdict: "ok", text: "It is off.", mend };
  }
  const url = new URL(smtpUrl);
  const socket = new Socket().on("error", () => {});
  try {
    await within(timeoutMs, transportTo(url, socket).verify());
  } catch (error) {
    const [text, mend] = TROUBLES[(error as NodeJS.ErrnoException).code === "EAUTH" ? "signIn" : faultOf(error)];
    return { subject, verdict: "failed", text: `${url.host} ${text}.`, mend };
  } finally {
    socket.destroy();
  }
  const text = `${url.host} ${url.username ? "accepts the user and password" : "answers"}.`;
  if (publicUrl) return { subject, verdict: "ok", text };
  const mend = "Set PUBLIC_URL to the address that your friends use.";
  return { subject, verdict: "warning", text: `${text} But links in mail may open only on this machine.`, mend };
}

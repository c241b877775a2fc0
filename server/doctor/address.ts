import { z } from "zod";
import { COMMAND } from "../installation";
import { ECHO_HEADER, type Echo, echoPassword } from "./echo";
import type { Finding, Patient } from "./finding";
import { type Fault, faultOf } from "./network";

type Trouble = [text: string, mend: string];

const health = z.object({ status: z.string() });

/** Asks for /healthz as a friend's browser would. There is an echo only if this very site answered. */
export async function checkAddress(patient: Patient): Promise<{ finding: Finding; echo?: Echo }> {
  const { url, secret, timeoutMs } = patient;
  const failed = ([text, mend]: Trouble): { finding: Finding } => ({
    finding: { subject: "Address", verdict: "failed", text: `${url} ${text}.`, mend },
  });
  try {
    const response = await fetch(`${url}/healthz`, {
      headers: { [ECHO_HEADER]: secret ? echoPassword(secret) : "" },
      redirect: "manual",
      signal: AbortSignal.timeout(timeoutMs),
    });
    const isAnima = health.safeParse(await response.json().catch(() => null)).success;
    const echo = response.headers.get(ECHO_HEADER);
    if (!echo || !isAnima) return failed(wrongAnswer(patient, response, isAnima));
    return {
      finding: { subject: "Address", verdict: "ok", text: `${url} reaches this site.` },
      echo: JSON.parse(echo),
    };
  } catch (error) {
    return failed(noAnswer(patient, faultOf(error)));
  }
}

function pointItHere({ config, isRunning }: Patient): string {
  const port = config.port === 0 ? "the site's port" : `port ${config.port} of this machine`;
  const check = `Check that PUBLIC_URL is right, and that your tunnel or proxy is running and leads to ${port}.`;
  if (isRunning) return config.publicUrl ? check : "Restart the site.";
  return `The site is not running here. Start it with: ${COMMAND}${config.publicUrl ? `\n${check}` : ""}`;
}

function wrongAnswer(patient: Patient, { status, headers }: Response, isAnima: boolean): Trouble {
  const onward = URL.parse(headers.get("location") ?? "")?.origin;
  if (onward && onward !== patient.url) {
    return [`redirects to ${onward}`, "If that is this site, make it PUBLIC_URL. Otherwise remove the redirect."];
  }
  if (status === 401 || status === 403) {
    return [`turns visitors away (HTTP ${status})`, "Let them through your tunnel or proxy without its own sign-in."];
  }
  if (isAnima && !patient.secret) {
    return ["answers, but it may be another site", "Mend the database, which holds the key that tells sites apart."];
  }
  if (isAnima) return ["leads to another Anima Table", pointItHere(patient)];
  if (status >= 502) return [`has a tunnel or proxy that cannot reach the site (HTTP ${status})`, pointItHere(patient)];
  return [`leads to something other than Anima Table (HTTP ${status})`, pointItHere(patient)];
}

function noAnswer(patient: Patient, fault: Fault): Trouble {
  switch (fault) {
    case "name":
      return [
        "has a name that cannot be found",
        "Check PUBLIC_URL's spelling. A new name can take ten minutes to work.",
      ];
    case "certificate":
      return [
        "has a certificate that browsers will refuse: it is self-signed, out of date, or for another name",
        "Renew it, or get one for this name from Let's Encrypt. A tunnel does that for you.",
      ];
    case "notTls":
      return ["does not speak HTTPS", "Set PUBLIC_URL to the address of your tunnel or proxy, which adds HTTPS."];
    case "timeout":
      return [
        "did not answer in time",
        `${pointItHere(patient)}\nSome routers hide their own address from inside: try it on a phone with Wi-Fi off.`,
      ];
    case "refused":
      return ["takes no connection", pointItHere(patient)];
  }
}

import { useCallback, useEffect, useState } from "react";
import { type CombinedError, useClient } from "urql";
import { ContinueAsQuery, CreateContinueLink } from "./documents";

const CHECK_MS = 3000;

export type ContinueLink =
  | { is: "coming" | "used" | "expired" }
  | { is: "failed"; error: CombinedError }
  | { is: "ready"; token: string; url: string; endsAt: number; minutes: number };

/** Makes a link that leads to `path`, and follows it until it no longer works. Also gives a way to make another. */
export function useContinueLink(path: string): [ContinueLink, () => void] {
  const client = useClient();
  const [link, setLink] = useState<ContinueLink>({ is: "coming" });

  useEffect(() => {
    if (link.is !== "coming") return;
    const askedAt = Date.now();
    return client.mutation(CreateContinueLink, {}).subscribe(({ data, error }) => {
      if (!data) return error && setLink({ is: "failed", error });
      const { token, url, secondsLeft } = data.createContinueLink;
      const page = url ?? `${location.origin}/continue/${token}`;
      setLink({
        is: "ready",
        token,
        url: path === "/" ? page : `${page}?${new URLSearchParams({ next: path })}`,
        endsAt: askedAt + secondsLeft * 1000,
        minutes: Math.round(secondsLeft / 60),
      });
    }).unsubscribe;
  }, [client, path, link]);

  useEffect(() => {
    if (link.is !== "ready") return;
    const timer = setInterval(async () => {
      const { data } = await client.query(ContinueAsQuery, { token: link.token });
      const is = Date.now() >= link.endsAt ? "expired" : data?.continueAs === null && "used";
      if (is) setLink((shown) => (shown === link ? { is } : shown));
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, [client, link]);

  return [link, useCallback(() => setLink({ is: "coming" }), [])];
}

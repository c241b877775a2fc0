"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { useClient } from "urql";
import { useErrorMessage } from "../../_api/errors";
import { graphql, type ResultOf } from "../../_api/graphql";
import { mutate, type Reply } from "../../_api/reply";
import { useFetched } from "../../_api/use-fetched";
import { useSaved } from "../../_orders/use-saved";
import { Alert } from "../../_ui/alert";
import { Button } from "../../_ui/button";
import { Check } from "../../_ui/check";
import { Section } from "../../_ui/headings";
import { SetHintsOn } from "./documents";

const HintsQuery = graphql("query HintSettings { hints { isOn seenCount } }");
const ResetHints = graphql("mutation ResetHints { hints: resetHints { isOn seenCount } }");

type Settings = ResultOf<typeof HintsQuery>;

function Choices({ initial }: { initial: Settings["hints"] }): ReactElement {
  const t = useTranslations("hints.settings");
  const client = useClient();
  const messageOf = useErrorMessage();
  const [hints, setHints] = useState(initial);
  const [problem, setProblem] = useState<string>();

  function receive({ data, error }: Reply<Settings>): string | undefined {
    if (data) setHints(data.hints);
    return error && messageOf(error);
  }
  const wanted = useSaved(hints.isOn, async (isOn) => receive(await mutate(client, SetHintsOn, { isOn })));
  const reset = async (): Promise<void> => setProblem(receive(await mutate(client, ResetHints, {})));

  return (
    <>
      <Check checked={wanted.value} onChange={wanted.change} className="text-sm">
        {t("isOn")}
      </Check>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <p role="status" className="text-muted text-sm">
          {t("seen", { count: hints.seenCount })}
        </p>
        <Button onClick={reset}>{t("reset")}</Button>
      </div>
      <Alert>{wanted.problem ?? problem}</Alert>
    </>
  );
}

/** The account's switch for hints, as a section of the settings page. */
export function HintSettings(): ReactElement {
  const t = useTranslations();
  const messageOf = useErrorMessage();
  const [{ data, error }] = useFetched({ query: HintsQuery });
  return (
    <Section title={t("hints.settings.title")} className="panel p-5">
      {data ? <Choices initial={data.hints} /> : <Alert>{error && messageOf(error)}</Alert>}
      {!data && !error && <p className="h-25 text-muted text-sm">{t("common.loading")}</p>}
    </Section>
  );
}

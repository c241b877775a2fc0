"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type OperationResult, useClient } from "urql";
import { useErrorMessage } from "../_api/errors";
import { graphql, type ResultOf } from "../_api/graphql";
import { useFetched } from "../_api/use-fetched";
import { ActionButton } from "../_ui/action-button";
import { Alert } from "../_ui/alert";
import { Section } from "../_ui/headings";
import { Select } from "./select";
import { deviceZone, knownZone, zoneLabel } from "./zones";

const SleepHoursQuery = graphql("query SleepHours { sleepHours { timeZone from to } }");

const SetSleepHours = graphql(`
  mutation SetSleepHours($input: SleepHoursInput!) { setSleepHours(input: $input) { timeZone } }
`);

const DAY_MINUTES = 24 * 60;
const LONGEST_SLEEP = 10 * 60;
const STEP = 30;

/** Every half hour up to `last`, and `current` too, since the API takes any minute. */
function halfHours(last: number, current: number): number[] {
  const steps = Array.from({ length: last / STEP + 1 }, (_, step) => step * STEP);
  return [...new Set([...steps, current])].sort((a, b) => a - b);
}

function clockFace(minutes: number): string {
  return new Date(minutes * 60_000).toISOString().slice(11, 16);
}

function SleepForm({ stored }: { stored: ResultOf<typeof SleepHoursQuery>["sleepHours"] }): ReactNode {
  const t = useTranslations("clocks.sleep");
  const client = useClient();
  const device = deviceZone();
  const [timeZone, setTimeZone] = useState(stored.timeZone ?? device);
  const [from, setFrom] = useState(stored.from);
  // Choosing a length, and not an end, leaves no way to pick hours that are too long.
  const [length, setLength] = useState((stored.to - stored.from + DAY_MINUTES) % DAY_MINUTES);
  const input = { timeZone, from, to: (from + length) % DAY_MINUTES };
  const [saved, setSaved] = useState<string>();

  async function save(hours: typeof input): Promise<OperationResult> {
    const reply = await client.mutation(SetSleepHours, { input: hours });
    if (reply.error) return reply;
    setTimeZone(hours.timeZone);
    setSaved(JSON.stringify(hours));
    return reply;
  }

  const zones = [...new Set([...Intl.supportedValuesOf("timeZone"), device, timeZone])].sort();
  const endOf = (minutes: number): string =>
    minutes === 0 ? t("none") : t("end", { time: clockFace(from + minutes), hours: minutes / 60 });
  return (
    <div className="grid grid-cols-[2fr_3fr] gap-3">
      <Select
        label={t("zone")}
        options={zones}
        textOf={zoneLabel}
        value={timeZone}
        onChange={setTimeZone}
        className="col-span-full"
      />
      {knownZone(timeZone) !== device && (
        <div className="col-span-full flex flex-wrap items-center gap-2 rounded-xl bg-raised p-2 pl-3 text-sm">
          <p className="flex-[1_1_8rem] wrap-anywhere">{t("deviceZone", { zone: zoneLabel(device) })}</p>
          <ActionButton action={() => save({ ...input, timeZone: device })}>{t("useDeviceZone")}</ActionButton>
        </div>
      )}
      <Select
        label={t("from")}
        options={halfHours(DAY_MINUTES - STEP, from)}
        textOf={clockFace}
        value={from}
        onChange={setFrom}
      />
      <Select
        label={t("to")}
        options={halfHours(LONGEST_SLEEP, length)}
        textOf={endOf}
        value={length}
        onChange={setLength}
      />
      <ActionButton action={() => save(input)} className="col-span-full sm:justify-self-start">
        {t("save")}
      </ActionButton>
      <p role="status" className="col-span-full -mt-3 text-sm text-good not-empty:mt-0">
        {saved === JSON.stringify(input) && t("saved")}
      </p>
    </div>
  );
}

export function SleepSettings(): ReactNode {
  const t = useTranslations("clocks.sleep");
  const messageOf = useErrorMessage();
  const [{ data, error }] = useFetched({ query: SleepHoursQuery });
  return (
    <Section title={t("title")} className="panel p-5">
      <p className="text-sm text-muted">{t("about")}</p>
      {data ? <SleepForm stored={data.sleepHours} /> : <div className="h-56" />}
      <Alert>{error && messageOf(error)}</Alert>
    </Section>
  );
}

import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { useClient } from "urql";
import { useErrorMessage } from "../../_api/errors";
import { Alert } from "../../_ui/alert";
import { Check } from "../../_ui/check";
import type { Notification } from "../use-notifications";
import { SetChannel } from "./mutations";
import type { Channel } from "./use-channels";

type Kind = Notification["kind"];

/** The box that each kind is switched by, in the order shown. */
const TOPICS = {
  YOUR_TURN: "turn",
  TRADE_OFFERED: "trade",
  TIME_LOW: "timeLow",
  NUDGED: "nudge",
  MOMENT_MISSED: "timeOut",
  BOT_TOOK_OVER: "timeOut",
  PAUSE_PROPOSED: "vote",
  CANCEL_PROPOSED: "vote",
  INVITED: "invited",
  REMATCH_OFFERED: "invited",
  REMATCH_ANSWERED: "invited",
  TABLE_FULL: "full",
  GAME_STARTED: "started",
  GAME_RESUMED: "started",
  GAME_OVER: "over",
} as const satisfies Record<Kind, string>;

const KINDS = Object.keys(TOPICS) as Kind[];
const BOXES = [...new Set(Object.values(TOPICS))];

export function Kinds({ channel, kinds }: { channel: Channel; kinds: Kind[] }): ReactNode {
  const t = useTranslations("notifications.kinds");
  const client = useClient();
  const messageOf = useErrorMessage();
  const [failure, setFailure] = useState<string>();
  const [draft, setDraft] = useState<{ kinds: Kind[]; isSaved?: true }>();
  const queue = useRef(Promise.resolve());
  // A tick shows at once, and gives way to the server's list when that has caught up.
  if (draft?.isSaved && draft.kinds.join() === KINDS.filter((kind) => kinds.includes(kind)).join()) setDraft(undefined);
  const shown = draft?.kinds ?? kinds;
  const ticked = BOXES.filter((box) => shown.some((kind) => TOPICS[kind] === box));

  function tick(box: string, isOn: boolean): void {
    const next = { kinds: KINDS.filter((kind) => (TOPICS[kind] === box ? isOn : shown.includes(kind))) };
    setDraft(next);
    // In turn, so that the last tick is the one that is kept.
    queue.current = queue.current.then(async () => {
      const { error } = await client.mutation(SetChannel, { channel, ...next });
      setFailure(error && messageOf(error));
      setDraft((latest) => (latest === next ? (error ? undefined : { ...next, isSaved: true }) : latest));
    });
  }

  return (
    <details className="rounded-xl bg-page text-sm">
      <summary className="cursor-pointer rounded-xl px-3 py-3">
        {t("title", { count: ticked.length, all: BOXES.length })}
      </summary>
      <div className="grid gap-x-3 px-3 pb-2 sm:grid-cols-2">
        {BOXES.map((box) => (
          <Check key={box} checked={ticked.includes(box)} onChange={(isOn) => tick(box, isOn)}>
            {t(box)}
          </Check>
        ))}
      </div>
      <Alert>{failure}</Alert>
    </details>
  );
}

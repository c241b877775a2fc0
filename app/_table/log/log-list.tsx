import { useTranslations } from "next-intl";
import { type ReactElement, useId } from "react";
import { Button } from "../../_ui/button";
import { Icon } from "../../_ui/icon";
import { SeatAvatar } from "../board/seat-avatar";
import { RichText } from "../cards/rich-text";
import { ICONS } from "../icons";
import type { Log, LogEntry } from "../types";
import { isHeading, type Line, linesOf } from "./lines";
import { followLine, MomentLink } from "./moment-link";

/** Events that turn the game, and should be found at a glance. */
const MILESTONES = new Set(["missionCompleted", "finalRevealed", "gameEnded"]);

/** Marks a line that tells what the viewer's own orders did. */
export function OrderMark(): ReactElement {
  const t = useTranslations("table.log");
  return <Icon name={ICONS.plan} label={t("order")} className="mr-1.5 text-brand" />;
}

function LogLine({ line: { entry, kind, seat }, log }: { line: Line; log: Log }): ReactElement {
  const t = useTranslations("table.phase");
  const textId = useId();
  const text = kind === "reset" ? t("RESET") : <RichText parts={entry.parts} />;
  if (kind !== "event") {
    return (
      <li className={kind === "round" ? "log-round" : "log-phase"}>{kind === "round" ? <h3>{text}</h3> : text}</li>
    );
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the line's own link
    <li
      className="log-event"
      aria-current={entry.moment === log.replay?.moment ? "step" : undefined}
      onClick={followLine}
      data-order={entry.isOrder || undefined}
      data-milestone={MILESTONES.has(entry.type) || undefined}
    >
      {entry.isOrder && <OrderMark />}
      {seat !== null && <SeatAvatar seat={seat} className="" />}
      <p id={textId}>{text}</p>
      <MomentLink entry={entry} log={log} describedBy={textId} />
    </li>
  );
}

export function LogList({ log }: { log: Log }): ReactElement {
  const { entries, loadEarlier } = log;
  const t = useTranslations("table");
  return (
    <div className="log">
      {loadEarlier && (
        <Button variant="secondary" className="mt-3 text-sm" onClick={loadEarlier}>
          {t("log.earlier")}
        </Button>
      )}
      {entries.length === 0 && (
        <p className="grid justify-items-center gap-2 pt-5 text-[13px] text-muted">
          <Icon name={ICONS.log} className="size-8 text-edge" />
          {t("log.empty")}
        </p>
      )}
      <ol aria-label={t("tabs.log")} data-inline>
        {linesOf(entries).map((line) => (
          <LogLine key={`${line.entry.index} ${line.kind}`} line={line} log={log} />
        ))}
      </ol>
    </div>
  );
}

/** The last lines of the log, seen beside a phone's prompt. */
export function RecentLog({ entries }: { entries: LogEntry[] }): ReactElement {
  const recent = entries.slice(-12).filter((entry) => !isHeading(entry));
  return (
    <div data-inline className="recent-log">
      {recent.slice(-3).map(({ index, isOrder, parts }) => (
        <p key={index}>
          {isOrder && <OrderMark />}
          <RichText parts={parts} />
        </p>
      ))}
    </div>
  );
}

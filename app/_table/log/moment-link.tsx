import Link from "next/link";
import { useTranslations } from "next-intl";
import type { MouseEvent, ReactElement } from "react";
import { Icon } from "../../_ui/icon";
import type { Log, LogEntry } from "../types";

/** A line holds buttons for its cards and keywords, so it cannot be a link itself. A click beside them follows its link. */
export function followLine({ target, currentTarget }: MouseEvent): void {
  const isOnLine = target instanceof Element && currentTarget.contains(target);
  if (!isOnLine || target.closest("a, button, [role=button], [role=dialog]") || getSelection()?.toString()) return;
  currentTarget.querySelector<HTMLElement>(".log-moment")?.click();
}

interface MomentLinkProps {
  entry: LogEntry;
  log: Log;
  describedBy: string;
}

export function MomentLink({ entry, log: { replay, replayPath }, describedBy }: MomentLinkProps): ReactElement | null {
  const t = useTranslations("replay");
  const label = t("seeMoment");
  const props = {
    className: "log-moment",
    title: label,
    "aria-label": label,
    "aria-describedby": describedBy,
    children: <Icon name="backward-time" className="size-3.5" />,
  };
  if (replay) return <button type="button" onClick={() => replay.goTo(entry.moment)} {...props} />;
  return replayPath ? <Link href={`${replayPath}?at=${entry.moment}`} prefetch={false} {...props} /> : null;
}

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Dialog } from "../_ui/dialog";

export function KeyList({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTranslations("replay.keys");
  const rows = [
    ["← →", t("step")],
    ["Shift ← →", t("round")],
    [t("space"), t("play")],
    ["Shift ↓ ↑", t("speed")],
    ["Home End", t("ends")],
  ];
  return (
    <Dialog open title={t("title")} onOpenChange={onClose}>
      <dl className="grid gap-2 text-sm">
        {rows.map(([keys, does]) => (
          <div key={keys} className="flex items-center gap-3">
            <dt className="w-24 shrink-0 rounded-md border border-edge bg-raised text-center">
              <kbd className="font-sans text-xs">{keys}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

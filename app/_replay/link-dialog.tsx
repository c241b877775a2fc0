import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { CopyLink } from "../_invite/copy-link";
import { Dialog } from "../_ui/dialog";

export function LinkDialog({ url, onClose }: { url: string; onClose: () => void }): ReactElement {
  const t = useTranslations("replay.link");
  return (
    <Dialog open title={t("title")} onOpenChange={onClose}>
      <CopyLink url={url} label={t("title")} copied={t("copied")} />
    </Dialog>
  );
}

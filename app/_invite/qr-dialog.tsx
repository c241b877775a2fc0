import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Dialog } from "../_ui/dialog";
import { QrCode } from "./qr-code";

export function QrDialog({ url, title, onClose }: { url: string; title: string; onClose: () => void }): ReactNode {
  const t = useTranslations("guest.share");
  return (
    <Dialog open title={title} description={t("scan")} onOpenChange={onClose}>
      <QrCode text={url} label={t("qr")} />
    </Dialog>
  );
}

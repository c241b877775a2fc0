import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CopyLink } from "../_invite/copy-link";
import { QrCode } from "../_invite/qr-code";
import { isLocalAddress } from "../_lobby/local-address";
import { Dialog } from "../_ui/dialog";
import { WithContinueLink } from "./with-continue-link";

export function ContinueDialog({ path, onClose }: { path: string; onClose: () => void }): ReactNode {
  const t = useTranslations("guest");
  return (
    <Dialog open title={t("elsewhere.title")} description={t("elsewhere.how")} onOpenChange={onClose}>
      <WithContinueLink path={path}>
        {(url, caution) => (
          <div className="grid grid-cols-1 gap-3">
            <QrCode text={url} label={t("share.qr")} />
            <p className="text-sm font-semibold">{caution}</p>
            {isLocalAddress(url) && <p className="text-sm text-danger">{t("elsewhere.local")}</p>}
            <CopyLink url={url} copied={t("link.copied")} />
          </div>
        )}
      </WithContinueLink>
    </Dialog>
  );
}

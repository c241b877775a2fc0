import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isSignInLink } from "../_accounts/leaving";
import { CopyLink } from "../_invite/copy-link";
import { buttonClass } from "../_ui/button";
import { Dialog } from "../_ui/dialog";
import { type InApp, wayOut } from "./in-app";
import { WithContinueLink } from "./with-continue-link";

export interface WayOutProps {
  app: InApp;
  /** Where to land. The page that is open, unless given. */
  path?: string;
  signedIn: boolean;
}

function Ways({ app, url, note }: { app: InApp; url: string; note: string }): ReactNode {
  const t = useTranslations("guest");
  const href = wayOut(app, url);
  return (
    <div className="grid grid-cols-1 gap-3">
      {href && (
        <a href={href} className={`${buttonClass("primary")} min-h-12`}>
          {t("inApp.go")}
        </a>
      )}
      <p className="text-sm">{t(href ? "inApp.ifNothing" : "inApp.byHand")}</p>
      <CopyLink url={url} variant={href ? "secondary" : "primary"} copied={t("link.copied")} />
      <p className="text-sm text-muted">{note}</p>
    </div>
  );
}

export function WayOutDialog({ app, path, signedIn, onClose }: WayOutProps & { onClose: () => void }): ReactNode {
  const t = useTranslations("guest.inApp");
  const here = path ?? location.pathname + location.search;
  // Such a link brings its own sign-in, and a continue link would not lead back to it.
  const carries = signedIn && !isSignInLink(here);
  return (
    <Dialog open title={t("open")} description={t(carries ? "whySignedIn" : "why")} onOpenChange={onClose}>
      {carries ? (
        <WithContinueLink path={here}>{(url, caution) => <Ways app={app} url={url} note={caution} />}</WithContinueLink>
      ) : (
        <Ways app={app} url={location.origin + here} note={t("menu")} />
      )}
    </Dialog>
  );
}

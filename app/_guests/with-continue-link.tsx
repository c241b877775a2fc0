import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useErrorMessage } from "../_api/errors";
import { Alert } from "../_ui/alert";
import { Button } from "../_ui/button";
import { useContinueLink } from "./use-continue-link";

interface WithContinueLinkProps {
  path: string;
  /** What to show while the link works. `caution` says for how long, and to keep it private. */
  children: (url: string, caution: string) => ReactNode;
}

export function WithContinueLink({ path, children }: WithContinueLinkProps): ReactNode {
  const t = useTranslations("guest.link");
  const messageOf = useErrorMessage();
  const [link, renew] = useContinueLink(path);
  if (link.is === "ready") return children(link.url, t("caution", { minutes: link.minutes }));
  return (
    <div className="grid grid-cols-1 gap-3">
      {link.is === "failed" ? (
        <Alert>{messageOf(link.error)}</Alert>
      ) : (
        <p role="status" className="rounded-xl bg-raised px-4 py-10 text-center">
          {t(`${link.is}`)}
        </p>
      )}
      <Button busy={link.is === "coming"} onClick={renew}>
        {t("renew")}
      </Button>
    </div>
  );
}

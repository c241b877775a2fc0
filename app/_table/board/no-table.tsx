import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { useOnline } from "../../_api/use-online";
import { Button, buttonClass } from "../../_ui/button";
import { Notice } from "../../_ui/notice";

const SCENES = {
  gone: { icon: "closed-doors", hue: 200 },
  failed: { icon: "broken-wall", hue: 8 },
  offline: { icon: "lighthouse", hue: 230 },
};

/** Stands in for a table that did not come. Without `onRetry`, it never will. */
export function NoTable({ onRetry }: { onRetry: (() => void) | null }): ReactElement {
  const t = useTranslations("table");
  const trouble = useOnline() ? "failed" : "offline";
  const reason = onRetry ? trouble : "gone";
  return (
    <main className="grid min-h-dvh items-center p-4">
      <div role="alert">
        <Notice {...SCENES[reason]} title={t(`absent.${reason}.title`)} text={t(`absent.${reason}.text`)}>
          {onRetry && (
            <Button variant="primary" onClick={onRetry}>
              {t("retry")}
            </Button>
          )}
          <Link href="/" className={buttonClass()}>
            {t("home")}
          </Link>
        </Notice>
      </div>
    </main>
  );
}

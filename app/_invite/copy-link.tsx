import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { copyFrom } from "../_groups/copy";
import { Button, type ButtonVariant } from "../_ui/button";

export interface CopyLinkProps {
  /** Absolute, or empty while it is not known yet. */
  url: string;
  /** The name of the box that shows it. */
  label?: string;
  /** Shown under the buttons until the link is copied. */
  hint?: string;
  /** Said once it is copied. */
  copied?: string;
  variant?: ButtonVariant;
  /** More buttons. */
  children?: ReactNode;
}

export function CopyLink({ url, label, hint, copied, variant = "primary", children }: CopyLinkProps): ReactNode {
  const t = useTranslations("guest.share");
  const input = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ url: string; worked: boolean }>();
  const worked = tried?.url === url ? tried.worked : undefined;

  async function copy(): Promise<void> {
    if (input.current) setTried({ url, worked: await copyFrom(input.current) });
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <input
        ref={input}
        readOnly
        aria-label={label ?? t("link")}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
        className="h-11 min-w-0 truncate rounded-xl border border-edge bg-page px-3"
      />
      <div className="flex flex-wrap gap-2 *:grow *:px-3">
        <Button variant={variant} disabled={!url} onClick={copy}>
          {t("copy")}
        </Button>
        {children}
      </div>
      <p role="status" className={`text-sm ${worked ? "text-good" : "text-muted"}`}>
        {worked === undefined ? hint : worked ? (copied ?? t("copied")) : t("copyByHand")}
      </p>
    </div>
  );
}

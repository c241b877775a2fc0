import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useState } from "react";
import { ICONS } from "../_table/icons";
import { Icon } from "../_ui/icon";
import { onDemand } from "../_ui/on-demand";

const KeyList = onDemand(async () => (await import("./key-list")).KeyList);
const LinkDialog = onDemand(async () => (await import("./link-dialog")).LinkDialog);

const COPIED_MS = 2_000;

export function CopyMoment({ path }: { path: string }): ReactElement {
  const t = useTranslations("replay.link");
  const [isCopied, setCopied] = useState(false);
  const [shown, setShown] = useState<string | null>(null);
  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(setCopied, COPIED_MS, false);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy(): Promise<void> {
    const url = location.origin + path;
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // On a home network there is no clipboard, and the link must be on the page to be copied.
      setShown(url);
    }
  }

  return (
    <span className="relative">
      <button type="button" className="replay-key" title={t("copy")} aria-label={t("copy")} onClick={copy}>
        <Icon name={isCopied ? ICONS.done : "linked-rings"} className="size-5" />
      </button>
      <span role="status" className="replay-copied">
        {isCopied && t("copied")}
      </span>
      {shown && <LinkDialog url={shown} onClose={() => setShown(null)} />}
    </span>
  );
}

export function KeysButton(): ReactElement {
  const title = useTranslations("replay.keys")("title");
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="replay-key pointer-coarse:hidden"
        title={title}
        aria-label={title}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="keyboard" className="size-6" />
      </button>
      {isOpen && <KeyList onClose={() => setOpen(false)} />}
    </>
  );
}

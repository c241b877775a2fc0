import { useTranslations } from "next-intl";
import { type ReactNode, useId, useRef, useState } from "react";
import { copyFrom } from "../_groups/copy";
import { Button } from "../_ui/button";

/** Something too long to type, shown whole, with a button that copies it. */
export function CodeBox({ label, value, rows = 2 }: { label: string; value: string; rows?: number }): ReactNode {
  const t = useTranslations("fairness");
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState(false);
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-2 gap-y-1">
      <label id={id} htmlFor={`${id}-box`} className="col-span-full text-xs text-muted">
        {label}
      </label>
      <textarea
        ref={box}
        id={`${id}-box`}
        readOnly
        rows={rows}
        value={value}
        className="field-sizing-content min-h-11 resize-none rounded-xl bg-raised px-2.5 py-1.5 font-mono text-xs break-all"
      />
      <Button
        aria-describedby={id}
        aria-live="polite"
        className="w-20 px-0!"
        onClick={async () => box.current && setCopied(await copyFrom(box.current))}
        onBlur={() => setCopied(false)}
      >
        {t(isCopied ? "copied" : "copy")}
      </Button>
    </div>
  );
}

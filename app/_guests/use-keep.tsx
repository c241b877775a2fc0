import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button, type ButtonVariant } from "../_ui/button";
import { onDemand } from "../_ui/on-demand";
import { useHydrated } from "../_ui/use-hydrated";

const KeepDialog = onDemand(async () => (await import("./keep-dialog")).KeepDialog);

/** The button that adds an email and a password, and its dialog. They are apart, since success may remove the button. */
export function useKeep(variant?: ButtonVariant): { button: ReactNode; dialog: ReactNode } {
  const t = useTranslations("guest.keep");
  const hydrated = useHydrated();
  const [open, setOpen] = useState(false);
  return {
    button: (
      <Button variant={variant} aria-haspopup="dialog" disabled={!hydrated} onClick={() => setOpen(true)}>
        {t("add")}
      </Button>
    ),
    dialog: open && <KeepDialog onClose={() => setOpen(false)} />,
  };
}

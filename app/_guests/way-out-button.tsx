import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "../_ui/button";
import { onDemand } from "../_ui/on-demand";
import type { WayOutProps } from "./way-out-dialog";

const WayOutDialog = onDemand(async () => (await import("./way-out-dialog")).WayOutDialog);

export function WayOutButton({ className, ...way }: WayOutProps & { className?: string }): ReactNode {
  const t = useTranslations("guest.inApp");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" className={className} onClick={() => setOpen(true)}>
        {t("open")}
      </Button>
      {open && <WayOutDialog {...way} onClose={() => setOpen(false)} />}
    </>
  );
}

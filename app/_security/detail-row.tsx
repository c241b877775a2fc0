import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { DialogButton } from "../_ui/dialog-button";

interface DetailRowProps {
  detail: "name" | "email" | "password";
  value: ReactNode;
  /** What is left to do after a change. */
  afterwards?: ReactNode;
  /** The form that changes it. */
  children: (onDone: () => void) => ReactNode;
}

export function DetailRow({ detail, value, afterwards, children }: DetailRowProps): ReactNode {
  const t = useTranslations();
  const [isChanged, setChanged] = useState(false);
  const label = t(`security.${detail}.change`);
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 border-t pt-3">
      <dl>
        <dt className="text-sm text-muted">{t(`account.${detail}`)}</dt>
        <dd className="font-semibold wrap-anywhere">{value}</dd>
      </dl>
      <DialogButton
        label={label}
        title={label}
        description={t(`security.${detail}.about`)}
        className="px-3! text-sm sm:min-w-40"
        onClickCapture={() => setChanged(false)}
      >
        {(close) =>
          children(() => {
            close();
            setChanged(true);
          })
        }
      </DialogButton>
      <div role="status" className="col-span-full text-sm">
        {isChanged && <p className="mt-2 text-good">{t(`security.${detail}.done`)}</p>}
        {isChanged && afterwards}
      </div>
    </div>
  );
}

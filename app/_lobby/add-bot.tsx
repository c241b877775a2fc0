import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type BotLevel, BotLevelChoice } from "../_games/bot-level";
import { DialogButton } from "../_ui/dialog-button";
import { Form } from "../_ui/form";
import type { LobbyState } from "./use-lobby";

export function AddBotButton({ addBot }: Pick<LobbyState, "addBot">): ReactNode {
  const t = useTranslations("bots");
  const [level, setLevel] = useState<BotLevel>("NORMAL");
  return (
    <DialogButton label={t("add")} title={t("add")} className="ml-auto shrink-0 px-3! text-sm">
      {(close) => (
        <Form
          submitLabel={t("add")}
          onSubmit={async () => {
            const failure = await addBot(level);
            if (!failure) close();
            return failure;
          }}
        >
          {() => (
            <>
              <BotLevelChoice value={level} onChange={setLevel} />
              <p aria-live="polite" className="min-h-10 text-sm text-muted">
                {t(`about.${level}`)}
              </p>
            </>
          )}
        </Form>
      )}
    </DialogButton>
  );
}

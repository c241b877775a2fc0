import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Form } from "../_ui/form";
import { useCreateGame } from "./use-create-game";

/** Two rivals are enough to trade with one and race the other, and their turns are quick to read. */
const BOTS = 2;

export function PlayBotsButton(): ReactNode {
  const t = useTranslations("home");
  const create = useCreateGame();
  return (
    <Form
      variant="secondary"
      submitLabel={t("playBots")}
      onSubmit={() => create({ seats: BOTS + 1, bots: BOTS, clock: "NONE", start: true })}
    />
  );
}

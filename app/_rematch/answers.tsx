import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { useClient } from "urql";
import { ActionButton } from "../_ui/action-button";
import { AcceptRematch, DeclineRematch, type OfferRematch } from "./documents";

export const REMATCH_ICON = "cycle";

interface SitDownProps extends Omit<ComponentProps<typeof ActionButton>, "action"> {
  /** The game that is over. */
  gameId: string;
  mutation: typeof OfferRematch;
}

/** Takes a seat in the rematch, and goes there. */
export function SitDown({ gameId, mutation, ...button }: SitDownProps): ReactNode {
  const client = useClient();
  const router = useRouter();
  return (
    <ActionButton
      variant="primary"
      {...button}
      action={async () => {
        const result = await client.mutation(mutation, { gameId });
        if (result.data) router.push(`/games/${result.data.game.id}`);
        return result;
      }}
    />
  );
}

/** Two buttons, for a wrapping row. */
export function Answers({ gameId, onAccept }: { gameId: string; onAccept?: () => void }): ReactNode {
  const t = useTranslations("rematch");
  const client = useClient();
  return (
    <>
      <SitDown gameId={gameId} mutation={AcceptRematch} onDone={onAccept} className="grow">
        {t("accept")}
      </SitDown>
      <ActionButton action={() => client.mutation(DeclineRematch, { gameId })}>{t("decline")}</ActionButton>
    </>
  );
}

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { useClient } from "urql";
import { mutate } from "../_api/reply";
import { RulesText } from "../_table/cards/rich-text";
import { cardOf, useScene } from "../_table/scene";
import { Alert } from "../_ui/alert";
import { Button } from "../_ui/button";
import { Check } from "../_ui/check";
import { StanceChoice } from "./controls";
import { SetBluffing, SetStance } from "./documents";
import type { Stance } from "./types";
import { useOrders } from "./use-orders";
import { useSaved } from "./use-saved";

/** When to be asked about one card. Nothing, unless the card is the viewer's and takes a stance. */
export function CardStance({ card }: { card: string }): ReactElement | null {
  const t = useTranslations("orders.stance");
  const client = useClient();
  const scene = useScene();
  const { game, receive } = useOrders();
  const held = game.stances.find((each) => each.card === card);
  const own = useSaved<Stance | null>(held?.isOwn ? held.stance : null, async (stance) =>
    receive(await mutate(client, SetStance, { id: game.id, card, stance })),
  );
  if (!held) return null;
  return (
    <div className="grid grid-cols-1 gap-1">
      <StanceChoice
        legend={t("forCard", { name: cardOf(scene, card).name })}
        value={own.value ?? held.stance}
        onChange={own.change}
      />
      {own.value && (
        <Button variant="ghost" className="link justify-self-end text-sm" onClick={() => own.change(null)}>
          {t("useUsual")}
        </Button>
      )}
      <Alert>{own.problem}</Alert>
    </div>
  );
}

/** Bluffing, and the stance of each card in reach. */
export function Stances(): ReactElement {
  const t = useTranslations("orders.stance");
  const client = useClient();
  const scene = useScene();
  const { game, receive } = useOrders();
  const bluffing = useSaved(game.isBluffing, async (isBluffing) =>
    receive(await mutate(client, SetBluffing, { id: game.id, isBluffing })),
  );
  return (
    <div className="grid grid-cols-1 gap-3">
      <div>
        <Check className="font-semibold" checked={bluffing.value} onChange={bluffing.change}>
          {t("bluff")}
        </Check>
        <p className="text-[13px] text-muted">{t("bluffMeaning")}</p>
      </div>
      <Alert>{bluffing.problem}</Alert>
      {game.stances.length === 0 && <p className="border-t pt-3 text-muted text-sm">{t("noCards")}</p>}
      {game.stances.map(({ card }) => (
        <div key={card} className="grid grid-cols-1 gap-1 border-t pt-3">
          <CardStance card={card} />
          <RulesText card={cardOf(scene, card)} className="rounded-lg bg-raised p-2 text-[13px]" />
        </div>
      ))}
    </div>
  );
}

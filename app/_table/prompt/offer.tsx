import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { SeatAvatar } from "../board/seat-avatar";
import { CardChip, FaceDownChip, TableCard } from "../cards/table-card";
import { keyed } from "../choice/slots";
import { nameOf, useScene } from "../scene";
import type { Offer } from "../types";

/** What one party puts into a trade. */
export function TradeSide({ seat, children }: { seat: number; children: ReactNode }): ReactElement {
  const t = useTranslations("table.trade");
  const scene = useScene();
  return (
    <section className="trade-side">
      <h2>
        <SeatAvatar seat={seat} />
        <span className="truncate">
          {seat === scene.mine?.seat ? t("give") : t("get", { name: nameOf(scene, seat) })}
        </span>
      </h2>
      <div>{children}</div>
    </section>
  );
}

/** An offer, as the player who must answer it sees it. Once accepted, it shrinks to leave room for the hand. */
export function OfferPanel({ offer, isWhole }: { offer: Offer; isWhole: boolean }): ReactElement {
  const t = useTranslations("table.trade");
  const given = [...offer.givenCharacters, ...offer.givenAdvantages];
  const cards = (ids: string[]): ReactElement[] =>
    keyed("tray", ids).map(({ card, key }) =>
      isWhole ? <TableCard key={key} id={card} size="wide" /> : <CardChip key={key} id={card} />,
    );
  const nothing = <p className="text-muted text-sm">{t("nothing")}</p>;
  return (
    <div className="trade" data-whole={isWhole || undefined}>
      <TradeSide seat={offer.to}>
        {cards(offer.askedCharacters)}
        {offer.askedAdvantages > 0 && (
          <FaceDownChip label={`${t("advantages", { count: offer.askedAdvantages })} ${t("yourChoice")}`} />
        )}
        {offer.askedCharacters.length + offer.askedAdvantages === 0 && nothing}
      </TradeSide>
      <TradeSide seat={offer.from}>{given.length > 0 ? cards(given) : nothing}</TradeSide>
    </div>
  );
}

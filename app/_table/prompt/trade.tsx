import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "../../_ui/button";
import { Icon } from "../../_ui/icon";
import { CardLabel, CHIP } from "../cards/table-card";
import { keyed } from "../choice/slots";
import { ICONS } from "../icons";
import { cardOf, useScene } from "../scene";
import type { Offer, Option } from "../types";
import { TradeSide } from "./offer";
import { afterTap, optionFor, type Tap } from "./trade-taps";

const EDIT = "enabled:border-gold-ink disabled:border-dashed disabled:not-aria-pressed:text-muted";

interface EditProps {
  /** Undefined when the edit is not allowed. */
  tap: Tap | undefined;
  onTap: (tap: Tap) => void;
}

/** A card that a touch puts into the offer, or takes out again. */
function OfferCard({ id, included, tap, onTap }: EditProps & { id: string; included: boolean }): ReactElement {
  const t = useTranslations("table");
  const scene = useScene();
  const { name, kind } = cardOf(scene, id);
  return (
    <div className="trade-card">
      <button
        type="button"
        disabled={!tap}
        aria-pressed={included}
        data-offers={tap?.kind}
        className={`${CHIP} ${EDIT} aria-pressed:bg-gold aria-pressed:text-on-gold`}
        onClick={() => tap && onTap(tap)}
      >
        <CardLabel id={id}>{kind === "LEGEND" && t("trade.legend")}</CardLabel>
        {included && <Icon name={ICONS.done} className="ml-auto size-3" />}
      </button>
      <button type="button" aria-label={t("card.open", { name })} onClick={() => scene.open({ card: id })}>
        <Icon name={ICONS.look} />
      </button>
    </div>
  );
}

function Step({ way, tap, onTap }: EditProps & { way: "more" | "fewer" }): ReactElement {
  const t = useTranslations("table.trade");
  return (
    <button
      type="button"
      disabled={!tap}
      aria-label={t(way)}
      className={`border ${EDIT}`}
      data-offers={tap?.kind}
      onClick={() => tap && onTap(tap)}
    >
      {way === "more" ? "+" : "−"}
    </button>
  );
}

interface TapsProps {
  options: Option[];
  /** Taps that the server has not yet seen. */
  pending: Tap[];
  onTap: (tap: Tap) => void;
}

/** Lists all that each side holds, so that nothing moves under the finger as the offer changes. */
export function TradeComposer({ offer: arrived, options, pending, onTap }: TapsProps & { offer: Offer }): ReactElement {
  const t = useTranslations("table.trade");
  const { parties } = useScene().table;
  const partyOf = (seat: number) => parties.find((each) => each.seat === seat);
  const offer = pending.reduce(afterTap, arrived);
  function find(kind: Option["kind"], card: string | null): Tap | undefined {
    if (card === null && offer.askedAdvantages === (kind === "WITHDRAW" ? 0 : partyOf(offer.to)?.handSize)) return;
    // A tap that is still on its way can be undone, though no option says so yet.
    const undoes = pending.some((tap) => tap.card === card && (tap.kind === "WITHDRAW") !== (kind === "WITHDRAW"));
    return optionFor(options, { kind, card }) ?? (undoes ? { kind, card } : undefined);
  }

  function side(seat: number, add: "GIVE" | "REQUEST", chosen: string[]): ReactElement[] {
    const party = partyOf(seat);
    const characters = party?.characters.map(({ card }) => card) ?? [];
    const inOffer = keyed("tray", chosen).map(({ key }) => key);
    return keyed("tray", [...characters, ...(party?.hand ?? [])]).map(({ card, key }) => {
      const included = inOffer.includes(key);
      return (
        <OfferCard
          key={key}
          id={card}
          included={included}
          tap={find(included ? "WITHDRAW" : add, card)}
          onTap={onTap}
        />
      );
    });
  }

  return (
    <div className="trade">
      <TradeSide seat={offer.from}>
        {side(offer.from, "GIVE", [...offer.givenCharacters, ...offer.givenAdvantages])}
      </TradeSide>
      <TradeSide seat={offer.to}>
        {side(offer.to, "REQUEST", offer.askedCharacters)}
        <div className="trade-stepper">
          <p>
            <b className="block text-sm text-text">{t("advantages", { count: offer.askedAdvantages })}</b>
            {t("theirChoice")}
          </p>
          <Step way="fewer" tap={find("WITHDRAW", null)} onTap={onTap} />
          <Step way="more" tap={find("REQUEST", null)} onTap={onTap} />
        </div>
      </TradeSide>
    </div>
  );
}

/** Send keeps its place while the offer is not legal, and waits its turn behind taps that are on their way. */
export function TradeAnswers({ options, pending, onTap }: TapsProps): ReactElement {
  const t = useTranslations("table.trade");
  const offered = (kind: Option["kind"]): Option | undefined => optionFor(options, { kind, card: null });
  const pressing = (kind: Option["kind"]) => ({
    "data-answer": offered(kind)?.kind,
    busy: pending.some((tap) => tap.kind === kind),
    onClick: () => onTap({ kind, card: null }),
  });
  return (
    <div className="answers" aria-busy={pending.length > 0}>
      <Button {...pressing("BACK")}>{offered("BACK")?.label}</Button>
      <div className="answers-confirm">
        <Button variant="primary" disabled={!offered("SEND") && pending.length === 0} {...pressing("SEND")}>
          {t("send")}
        </Button>
      </div>
    </div>
  );
}

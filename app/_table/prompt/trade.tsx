import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { Icon } from "../../_ui/icon";
import { CardChip, CardLabel, CHIP, FaceDownChip } from "../cards/table-card";
import { keyed } from "../choice/slots";
import { ICONS } from "../icons";
import { cardOf, nameOf, useScene } from "../scene";
import type { Offer, Option } from "../types";
import { afterTap, optionFor, type Tap } from "./trade-taps";

export function isEdit({ kind }: Tap): boolean {
  return kind === "GIVE" || kind === "REQUEST" || kind === "WITHDRAW";
}

function Column({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="@container min-w-0">
      <h3 className="mb-1.5 truncate font-semibold text-muted text-sm">{title}</h3>
      <div className="grid @min-[24rem]:grid-cols-2 grid-cols-1 gap-1.5">{children}</div>
    </section>
  );
}

interface EditProps {
  /** Undefined when the edit is not allowed. */
  option: (Tap & { label?: string }) | undefined;
  onTap: (tap: Tap) => void;
}

/** A card that a touch puts into the offer, or takes out again. */
function OfferCard({ id, included, option, onTap }: EditProps & { id: string; included: boolean }): ReactElement {
  const t = useTranslations("table.card");
  const scene = useScene();
  const { name } = cardOf(scene, id);
  return (
    <div className="flex">
      <button
        type="button"
        disabled={!option}
        aria-label={option?.label ?? name}
        aria-pressed={included}
        data-offers={option?.kind}
        className={`${CHIP} flex-1 enabled:border-gold/60 disabled:not-aria-pressed:opacity-45 aria-pressed:bg-gold aria-pressed:text-on-gold`}
        onClick={() => option && onTap(option)}
      >
        <CardLabel id={id} />
        {included && <Icon name={ICONS.done} className="ml-auto size-3" />}
      </button>
      <button
        type="button"
        aria-label={t("open", { name })}
        className="w-11 shrink-0 text-muted"
        onClick={() => scene.open({ card: id })}
      >
        <Icon name={ICONS.look} />
      </button>
    </div>
  );
}

function Step({ sign, option, onTap }: EditProps & { sign: string }): ReactElement {
  return (
    <button
      type="button"
      disabled={!option}
      aria-hidden={!option}
      aria-label={option?.label ?? sign}
      data-offers={option?.kind}
      className="size-11 shrink-0 rounded-lg border text-xl enabled:border-gold/60 enabled:text-gold disabled:opacity-40"
      onClick={() => option && onTap(option)}
    >
      {sign}
    </button>
  );
}

interface ComposerProps {
  offer: Offer;
  options: Option[];
  pending: Tap[];
  onTap: (tap: Tap) => void;
}

/** Lists all that each side holds, so that nothing moves under the finger as the offer changes. */
export function TradeComposer({ offer: arrived, options, pending, onTap }: ComposerProps): ReactElement {
  const t = useTranslations("table.trade");
  const scene = useScene();
  const offer = pending.reduce(afterTap, arrived);
  function find(kind: Option["kind"], card: string | null): EditProps["option"] {
    if (kind === "WITHDRAW" && card === null && offer.askedAdvantages === 0) return undefined;
    // A tap that is still on its way can be undone, though no option says so yet.
    const undoes = pending.some((tap) => isEdit(tap) && tap.card === card && tap.kind !== kind);
    return optionFor(options, { kind, card }) ?? (undoes ? { kind, card } : undefined);
  }

  function side(seat: number, add: "GIVE" | "REQUEST", chosen: string[]): ReactElement[] {
    const party = scene.table.parties.find((each) => each.seat === seat);
    const characters = party?.characters.map(({ card }) => card) ?? [];
    const inOffer = keyed("tray", chosen).map(({ key }) => key);
    return keyed("tray", [...characters, ...(party?.hand ?? [])]).map(({ card, key }) => {
      const included = inOffer.includes(key);
      return (
        <OfferCard
          key={key}
          id={card}
          included={included}
          option={find(included ? "WITHDRAW" : add, card)}
          onTap={onTap}
        />
      );
    });
  }

  return (
    <div className="trade">
      <Column title={t("give")}>
        {side(offer.from, "GIVE", [...offer.givenCharacters, ...offer.givenAdvantages])}
      </Column>
      <Column title={t("get", { name: nameOf(scene, offer.to) })}>
        {side(offer.to, "REQUEST", offer.askedCharacters)}
        <div className="col-span-full flex flex-wrap items-center justify-center gap-x-3 gap-y-1 pt-1">
          <p className="@max-[16rem]:w-full text-center text-sm @min-[16rem]:order-2">
            <b>{t("advantages", { count: offer.askedAdvantages })}</b>
            <span className="block text-muted text-xs">{t("theirChoice")}</span>
          </p>
          <Step sign="−" option={find("WITHDRAW", null)} onTap={onTap} />
          <span className="order-3 flex">
            <Step sign="+" option={find("REQUEST", null)} onTap={onTap} />
          </span>
        </div>
      </Column>
    </div>
  );
}

/** An offer, as the player who must answer it sees it. */
export function OfferPanel({ offer }: { offer: Offer }): ReactElement {
  const t = useTranslations("table.trade");
  const scene = useScene();
  const given = [...offer.givenCharacters, ...offer.givenAdvantages];
  const chips = (cards: string[]): ReactElement[] =>
    keyed("tray", cards).map(({ card, key }) => <CardChip key={key} id={card} />);
  const nothing = <p className="text-sm">{t("nothing")}</p>;
  return (
    <div className="trade">
      <Column title={t("give")}>
        {chips(offer.askedCharacters)}
        {offer.askedAdvantages > 0 && (
          <FaceDownChip label={`${t("advantages", { count: offer.askedAdvantages })} ${t("yourChoice")}`} />
        )}
        {offer.askedCharacters.length + offer.askedAdvantages === 0 && nothing}
      </Column>
      <Column title={t("get", { name: nameOf(scene, offer.from) })}>{given.length > 0 ? chips(given) : nothing}</Column>
    </div>
  );
}

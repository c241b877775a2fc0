import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { Icon } from "../../_ui/icon";
import { CardChip, CardLabel, CHIP, FaceDownChip } from "../cards/table-card";
import { keyed } from "../choice/slots";
import { ICONS } from "../icons";
import { cardOf, nameOf, useScene } from "../scene";
import type { Offer, Option } from "../types";

export function isEdit({ kind }: Option): boolean {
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
  option: Option | undefined;
  onPick: (option: Option) => void;
}

/** A card that a touch puts into the offer, or takes out again. */
function OfferCard({ id, included, option, onPick }: EditProps & { id: string; included: boolean }): ReactElement {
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
        onClick={() => option && onPick(option)}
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

function Step({ sign, option, onPick }: EditProps & { sign: string }): ReactElement {
  return (
    <button
      type="button"
      disabled={!option}
      aria-hidden={!option}
      aria-label={option?.label}
      data-offers={option?.kind}
      className="size-11 shrink-0 rounded-lg border text-xl enabled:border-gold/60 enabled:text-gold disabled:opacity-40"
      onClick={() => option && onPick(option)}
    >
      {sign}
    </button>
  );
}

interface ComposerProps {
  offer: Offer;
  options: Option[];
  onPick: (option: Option) => void;
}

/** Lists all that each side holds, so that nothing moves under the finger as the offer changes. */
export function TradeComposer({ offer, options, onPick }: ComposerProps): ReactElement {
  const t = useTranslations("table.trade");
  const scene = useScene();
  const find = (kind: Option["kind"], card: string | null): Option | undefined =>
    options.find((option) => option.kind === kind && option.card === card);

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
          onPick={onPick}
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
          <Step sign="−" option={find("WITHDRAW", null)} onPick={onPick} />
          <span className="order-3 flex">
            <Step sign="+" option={find("REQUEST", null)} onPick={onPick} />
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

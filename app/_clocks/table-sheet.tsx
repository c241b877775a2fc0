import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type OperationResult, useClient } from "urql";
import { useFailure } from "../_api/use-failure";
import { Fairness } from "../_fairness/fairness";
import { ShareReminder } from "../_groups/share-reminder";
import { TableWebhook } from "../_groups/table-webhook";
import { ContinueElsewhere } from "../_guests/continue-elsewhere";
import { GuestReminder } from "../_guests/guest-reminder";
import { LanguageChoice } from "../_i18n/language-switch";
import { ThemeSwitch } from "../_shell/theme-switch";
import { SpectatorLink } from "../_spectators/spectator-link";
import { ShortcutList } from "../_table/board/shortcut-list";
import { NarrationSwitch } from "../_table/narration/narration-switch";
import type { Game, Seat } from "../_table/types";
import { Avatar } from "../_ui/avatar";
import { buttonClass } from "../_ui/button";
import { ConfirmButton } from "../_ui/confirm-button";
import { Dialog } from "../_ui/dialog";
import { Section } from "../_ui/headings";
import { Icon } from "../_ui/icon";
import { ClockSummary } from "./clock-summary";
import { CoverMe, Propose, Resign } from "./mutations";
import { PlayerName } from "./player-name";
import { PlayerRow } from "./player-row";

interface SheetProps {
  game: Game;
  onClose: () => void;
}

const PAIR = "grid grid-cols-2 gap-2 text-sm *:px-2";

function peopleAt({ seats }: Game): Seat[] {
  return seats.filter(({ isBot, cover }) => !isBot || cover);
}

function Exits({ game, own, onClose }: SheetProps & { own: Seat }): ReactNode {
  const t = useTranslations("clocks.menu");
  const client = useClient();
  const failureOf = useFailure();
  const gameId = game.id;
  const voters = game.seats.some(({ isYou, isBot }) => !isYou && !isBot) ? "others" : "alone";
  const cannotPropose = own.cover !== null || game.proposal !== null;

  function exit(
    name: "cover" | "pause" | "cancel" | "resign",
    send: () => PromiseLike<OperationResult>,
    disabled: boolean,
  ): ReactNode {
    const isFinal = name === "cancel" || name === "resign";
    return (
      <ConfirmButton
        variant={isFinal ? "danger" : "secondary"}
        disabled={disabled}
        label={t(`${name}.label`, { voters })}
        title={t(`${name}.title`, { voters })}
        description={t(`${name}.text`, { voters })}
        confirmLabel={t(`${name}.label`, { voters })}
        confirmVariant={isFinal ? "danger" : "primary"}
        onConfirm={async () => {
          const failure = failureOf(await send());
          if (!failure) onClose();
          return failure;
        }}
      />
    );
  }

  return (
    <Section title={t("away")}>
      <div className={PAIR}>
        {exit("cover", () => client.mutation(CoverMe, { gameId }), own.cover !== null)}
        {exit("pause", () => client.mutation(Propose, { gameId, kind: "PAUSE" }), cannotPropose || game.isPaused)}
        {exit("cancel", () => client.mutation(Propose, { gameId, kind: "CANCEL" }), cannotPropose)}
        {exit("resign", () => client.mutation(Resign, { gameId }), false)}
      </div>
    </Section>
  );
}

function Company({ game, onClose }: SheetProps): ReactNode {
  const t = useTranslations("clocks.menu");
  const seats: Seat[] = game.seats;
  const own = seats.find(({ isYou }) => isYou);
  const people = peopleAt(game);
  return (
    <>
      <ClockSummary clock={game.clock} />
      <ul aria-label={t("players")} className="grid grid-cols-1 gap-1.5">
        {people.map((seat) => (
          <PlayerRow key={seat.index} game={game} seat={seat} />
        ))}
      </ul>
      {people.length > 1 && (
        <Section title={t("chat")}>
          <div className={PAIR}>
            <ShareReminder game={game} />
            <TableWebhook gameId={game.id} />
          </div>
        </Section>
      )}
      {own && own.cover !== "RESIGNED" && <Exits game={game} own={own} onClose={onClose} />}
    </>
  );
}

function PastCompany({ game }: { game: Game }): ReactNode {
  const t = useTranslations("clocks.menu");
  return (
    <ul aria-label={t("players")} className="grid grid-cols-2 gap-1.5 text-sm">
      {peopleAt(game).map((seat) => (
        <li
          key={seat.index}
          className="grid min-h-11 grid-cols-[auto_minmax(0,1fr)] items-center gap-3 rounded-xl bg-raised px-3"
        >
          <Avatar seat={seat.index} name={seat.name} />
          <PlayerName gameId={game.id} seat={seat} />
        </li>
      ))}
    </ul>
  );
}

export function TableSheet({ game, onClose }: SheetProps): ReactNode {
  const t = useTranslations("clocks.menu");
  return (
    <Dialog open onOpenChange={onClose} title={t("title")}>
      <div className="grid grid-cols-1 gap-4">
        <div className={PAIR}>
          <Link href="/rules" prefetch={false} className={buttonClass()}>
            <Icon name="open-book" className="size-5" />
            {t("rules")}
          </Link>
          <Link href={`/cards?set=${encodeURIComponent(game.cardSetId)}`} prefetch={false} className={buttonClass()}>
            <Icon name="poker-hand" className="size-5" />
            {t("cards")}
          </Link>
        </div>
        {game.status === "PLAYING" ? <Company game={game} onClose={onClose} /> : <PastCompany game={game} />}
        <SpectatorLink gameId={game.id} />
        <GuestReminder />
        <ContinueElsewhere path={`/games/${game.id}`} />
        <Fairness gameId={game.id} />
        <Section title={t("display")} className="text-sm *:[h2]:text-base">
          <LanguageChoice />
          <ThemeSwitch />
          <NarrationSwitch />
        </Section>
        <ShortcutList />
      </div>
    </Dialog>
  );
}

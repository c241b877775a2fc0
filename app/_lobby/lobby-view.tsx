import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ClockSummary } from "../_clocks/clock-summary";
import { InviteOpponents } from "../_groups/invite-opponents";
import { TableWebhook } from "../_groups/table-webhook";
import { GuestReminder } from "../_guests/guest-reminder";
import { FirstChannel } from "../_notifications/first-channel";
import { Presence } from "../_notifications/presence";
import { SpectatorLink } from "../_spectators/spectator-link";
import { Button } from "../_ui/button";
import { ConfirmButton } from "../_ui/confirm-button";
import { Form } from "../_ui/form";
import { Notice } from "../_ui/notice";
import type { LobbyGame } from "./documents";
import { Heading } from "./heading";
import { InvitePanel } from "./invite-panel";
import { Seats } from "./seats";
import { type LobbyState, useLobby } from "./use-lobby";

function StartButton({ lobby: { game, held, start } }: { lobby: LobbyState }): ReactNode {
  const t = useTranslations("lobby");
  const rematch = useTranslations("rematch.held");
  const taken = game.seats.length;
  if (taken === game.seatCount) return <Form submitLabel={t("start")} onSubmit={start} />;
  if (taken < 2) return held.length === 0 && <Button disabled>{t("start")}</Button>;
  return (
    <ConfirmButton
      label={t("start")}
      title={t("startEarly.title", { count: taken })}
      description={held.length > 0 ? rematch("startText") : t("startEarly.text")}
      confirmLabel={t("startEarly.confirm")}
      confirmVariant="primary"
      onConfirm={start}
    />
  );
}

function Exits({ lobby: { game, isHost, leave, cancel } }: { lobby: LobbyState }): ReactNode {
  const t = useTranslations("lobby");
  const isAlone = game.seats.every((seat) => seat.isYou || seat.isBot);
  return (
    <div className="flex flex-wrap justify-center gap-2 text-sm">
      {!isAlone && (
        <ConfirmButton
          variant="ghost"
          label={t("leave.label")}
          title={t("leave.title")}
          description={t(isHost ? "leave.hostText" : "leave.text")}
          confirmLabel={t("leave.label")}
          onConfirm={leave}
        />
      )}
      {isHost && (
        <ConfirmButton
          variant="ghost"
          label={t("cancel.label")}
          title={t("cancel.title")}
          description={t("cancel.text")}
          confirmLabel={t("cancel.label")}
          onConfirm={cancel}
        />
      )}
    </div>
  );
}

export function LobbyView({ initialGame }: { initialGame: LobbyGame }): ReactNode {
  const t = useTranslations("lobby");
  const lobby = useLobby(initialGame);
  const { game, isHost } = lobby;
  if (lobby.isUnseated)
    return <Notice icon="exit-door" hue={8} title={t("unseated.title")} text={t("unseated.text")} />;

  const hasRoom = game.seats.length + lobby.held.length < game.seatCount;
  const people = game.seatCount - game.seats.filter(({ isBot }) => isBot).length;
  // A host came for the link and the start, and a guest has nothing else to do here.
  const guide = people > 1 && <FirstChannel place="lobby" />;
  return (
    <div
      className={`mx-auto grid max-w-xl grid-cols-1 items-start gap-4 ${hasRoom ? "lg:max-w-none lg:grid-cols-2" : ""}`}
    >
      <Heading lobby={lobby} />
      <Presence gameId={game.id} />
      <div className="col-span-full empty:hidden">{!isHost && guide}</div>
      {hasRoom && (
        <div className="grid grid-cols-1 gap-4">
          <InvitePanel lobby={lobby} />
          <InviteOpponents gameId={game.id} version={game.version} asked={lobby.held.map(({ playerId }) => playerId)} />
        </div>
      )}
      <div className="grid grid-cols-1 gap-4">
        <Seats lobby={lobby} />
        {isHost && <StartButton lobby={lobby} />}
        {isHost && guide}
        <GuestReminder />
        <div className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
          <ClockSummary clock={game.clock} people={people} />
          {people > 1 && <TableWebhook gameId={game.id} />}
          <SpectatorLink gameId={game.id} />
        </div>
        <Exits lobby={lobby} />
      </div>
    </div>
  );
}

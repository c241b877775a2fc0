import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useFetched } from "../_api/use-fetched";
import { ClockChoice } from "../_clocks/clock-choice";
import type { Speed } from "../_clocks/documents";
import { type BotLevel, BotLevelChoice } from "../_games/bot-level";
import type { ButtonVariant } from "../_ui/button";
import { DialogButton } from "../_ui/dialog-button";
import { type Failure, Form } from "../_ui/form";
import { Segments } from "../_ui/segments";
import { CardSetsQuery, type OfferedSet, RefusedSet, SetChoice } from "./set-choice";
import { useCreateGame } from "./use-create-game";

const SEAT_COUNTS = [2, 3, 4, 5];

function NewGameForm(): ReactNode {
  const t = useTranslations("newGame");
  const createGame = useCreateGame();
  const [{ data }, reloadSets] = useFetched({ query: CardSetsQuery });
  const { offered = [], refused = [] } = data?.cardSets ?? {};
  const [wantedSet, setSet] = useState<OfferedSet>();
  const [wantedSeats, setSeats] = useState(4);
  const [wantedBots, setBots] = useState(0);
  const [botLevel, setBotLevel] = useState<BotLevel>("NORMAL");
  const [wantedClock, setClock] = useState<Speed>();
  // By file, since a set's id changes when it is edited.
  const set = offered.find(({ file }) => file === wantedSet?.file) ?? offered[0];
  const mostSeats = set?.maxPlayers ?? Number.POSITIVE_INFINITY;
  const seats = Math.min(wantedSeats, mostSeats);
  const bots = Math.min(wantedBots, seats - 1);
  const friends = seats - 1 - bots;
  const clock = wantedClock ?? (friends > 0 ? "DAY" : "NONE");

  async function create(): Promise<Failure | undefined> {
    const failure = await createGame({ seats, bots, botLevel, clock, cardSetId: set?.id });
    if (failure) reloadSets();
    return failure;
  }

  const seatOptions = SEAT_COUNTS.map((value) => ({ value, label: String(value), disabled: value > mostSeats }));
  const botOptions = [0, ...SEAT_COUNTS.map((count) => count - 1)].map((value) => ({
    value,
    label: String(value),
    disabled: value >= seats,
  }));
  return (
    <Form submitLabel={t("create")} onSubmit={create}>
      {() => (
        <>
          {offered.length > 1 && <SetChoice sets={offered} value={set} onChange={setSet} />}
          {refused.map((each) => (
            <RefusedSet key={each.file} {...each} />
          ))}
          <Segments legend={t("seats")} options={seatOptions} value={seats} onChange={setSeats} />
          <Segments legend={t("bots")} options={botOptions} value={bots} onChange={setBots} />
          {bots > 0 && <BotLevelChoice value={botLevel} onChange={setBotLevel} />}
          <ClockChoice people={friends + 1} value={clock} onChange={setClock} />
          <p aria-live="polite" className="min-h-10 text-sm text-muted">
            {t("summary", { friends })}
          </p>
        </>
      )}
    </Form>
  );
}

export function NewGameButton({ variant }: { variant: ButtonVariant }): ReactNode {
  const t = useTranslations("newGame");
  return (
    <DialogButton variant={variant} label={t("title")} title={t("title")} className="min-h-12">
      {() => <NewGameForm />}
    </DialogButton>
  );
}

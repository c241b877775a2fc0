import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useClient } from "urql";
import { graphql } from "../_api/graphql";
import { useFailure } from "../_api/use-failure";
import type { ButtonVariant } from "../_ui/button";
import { DialogButton } from "../_ui/dialog-button";
import { type Failure, Form } from "../_ui/form";
import { Segments } from "../_ui/segments";

const CreateGame = graphql(`
  mutation CreateGame($input: CreateGameInput!) {
    createGame(input: $input) { id }
  }
`);

const SEAT_COUNTS = [2, 3, 4, 5];

function NewGameForm(): ReactNode {
  const t = useTranslations("newGame");
  const router = useRouter();
  const client = useClient();
  const failureOf = useFailure();
  const [seats, setSeats] = useState(4);
  const [wantedBots, setBots] = useState(0);
  const bots = Math.min(wantedBots, seats - 1);

  async function create(): Promise<Failure | undefined> {
    const result = await client.mutation(CreateGame, { input: { seats, bots } });
    if (result.data) router.push(`/games/${result.data.createGame.id}`);
    return failureOf(result);
  }

  const seatOptions = SEAT_COUNTS.map((value) => ({ value, label: String(value) }));
  const botOptions = [0, ...SEAT_COUNTS.map((count) => count - 1)].map((value) => ({
    value,
    label: String(value),
    disabled: value >= seats,
  }));
  return (
    <Form submitLabel={t("create")} onSubmit={create}>
      {() => (
        <>
          <Segments legend={t("seats")} options={seatOptions} value={seats} onChange={setSeats} />
          <Segments legend={t("bots")} options={botOptions} value={bots} onChange={setBots} />
          <p aria-live="polite" className="min-h-10 text-sm text-muted">
            {t("summary", { friends: seats - 1 - bots })}
          </p>
        </>
      )}
    </Form>
  );
}

export function NewGameButton({ variant }: { variant: ButtonVariant }): ReactNode {
  const t = useTranslations("newGame");
  return (
    <DialogButton variant={variant} label={t("title")} title={t("title")} className="shrink-0">
      {() => <NewGameForm />}
    </DialogButton>
  );
}

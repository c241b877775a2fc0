"use client";

import { useFormatter, useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useClient } from "urql";
import type { Game, Seat } from "../_table/types";
import { ActionButton } from "../_ui/action-button";
import { Icon } from "../_ui/icon";
import { CLOCK_ICONS } from "./icons";
import { ResumeGame, TakeSeatBack, Vote, WithdrawProposal } from "./mutations";
import { dayAndTime } from "./zones";

interface StripProps {
  icon: keyof typeof CLOCK_ICONS;
  title: string;
  text: string;
  children?: ReactNode;
}

function Strip({ icon, title, text, children }: StripProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1.5 border-b bg-raised px-3 py-1.5 text-sm *:[button]:px-3 lg:py-2.5 lg:*:[button]:grow">
      <Icon name={CLOCK_ICONS[icon]} className="size-6 text-brand max-sm:hidden" />
      <p className="min-w-0 flex-[1_1_9rem] leading-snug lg:basis-4/5 wrap-anywhere">
        <b className="block font-semibold">{title}</b>
        <span className="block text-xs text-muted">{text}</span>
      </p>
      {children}
    </div>
  );
}

function OpenProposal({ game, proposal }: { game: Game; proposal: NonNullable<Game["proposal"]> }): ReactNode {
  const t = useTranslations("clocks.proposal");
  const format = useFormatter();
  const locale = useLocale();
  const client = useClient();
  const { id: proposalId, kind, by, awaited, isYours, needsYourVote, closesAt } = proposal;
  const about = { gameId: game.id, proposalId };
  const nameOf = (seat: number): string => game.seats.find(({ index }) => index === seat)?.name ?? "";
  const closing = t(`${kind}.closes`, { time: dayAndTime(closesAt, locale) });
  return (
    <Strip
      icon="proposal"
      title={t(`${kind}.${isYours ? "yours" : "theirs"}`, { name: nameOf(by) })}
      text={needsYourVote ? closing : t("awaited", { names: format.list(awaited.map(nameOf)), closing })}
    >
      {needsYourVote && (
        <>
          <ActionButton action={() => client.mutation(Vote, { ...about, agree: false })}>{t("decline")}</ActionButton>
          <ActionButton variant="primary" action={() => client.mutation(Vote, { ...about, agree: true })}>
            {t("agree")}
          </ActionButton>
        </>
      )}
      {isYours && <ActionButton action={() => client.mutation(WithdrawProposal, about)}>{t("withdraw")}</ActionButton>}
    </Strip>
  );
}

export function TableNotice({ game }: { game: Game }): ReactNode {
  const t = useTranslations("clocks.notice");
  const client = useClient();
  if (game.status !== "PLAYING") return null;
  const { id: gameId, proposal } = game;
  const seats: Seat[] = game.seats;
  const cover = seats.find(({ isYou }) => isYou)?.cover;
  const hasResigned = cover === "RESIGNED";
  return (
    <>
      {hasResigned && <Strip icon="resigned" title={t("resigned.title")} text={t("resigned.text")} />}
      {cover && !hasResigned && (
        <Strip
          icon="covered"
          title={t("covered.title")}
          text={t(`covered.${game.isUnattended ? "unattended" : cover}`)}
        >
          <ActionButton variant="primary" action={() => client.mutation(TakeSeatBack, { gameId })}>
            {t("covered.takeBack")}
          </ActionButton>
        </Strip>
      )}
      {game.isPaused && (
        <Strip icon="paused" title={t("paused.title")} text={t("paused.text")}>
          {!hasResigned && (
            <ActionButton variant="primary" action={() => client.mutation(ResumeGame, { gameId })}>
              {t("paused.resume")}
            </ActionButton>
          )}
        </Strip>
      )}
      {proposal && <OpenProposal key={proposal.id} game={game} proposal={proposal} />}
    </>
  );
}

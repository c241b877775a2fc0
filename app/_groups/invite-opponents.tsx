"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { useClient } from "urql";
import { graphql } from "../_api/graphql";
import { useFetched } from "../_api/use-fetched";
import { ActionButton } from "../_ui/action-button";
import { Button } from "../_ui/button";
import { Section } from "../_ui/headings";
import { Icon } from "../_ui/icon";
import { TimeAgo } from "../_ui/time";

const PastOpponents = graphql(`
  query PastOpponents($gameId: ID!) { pastOpponents(gameId: $gameId) { userId name lastPlayedAt isInvited isSeated } }
`);

const InviteOpponent = graphql(`
  mutation InviteOpponent($gameId: ID!, $userId: ID!) { inviteOpponent(gameId: $gameId, userId: $userId) { userId } }
`);

const SHOWN_AT_FIRST = 4;

interface InviteOpponentsProps {
  gameId: string;
  version: number;
  /** The players for whom a rematch holds a seat already. */
  asked: string[];
}

export function InviteOpponents({ gameId, version, asked }: InviteOpponentsProps): ReactNode {
  const t = useTranslations("groups.opponents");
  const client = useClient();
  const [{ data }, load] = useFetched({ query: PastOpponents, variables: { gameId } });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a change of seats or of the link changes the list
  useEffect(() => load(), [load, version]);
  const [showsAll, setShowsAll] = useState(false);
  const opponents = data?.pastOpponents.filter(({ userId, isSeated }) => !isSeated && !asked.includes(userId)) ?? [];
  if (opponents.length === 0) return null;
  const shown = showsAll ? opponents : opponents.slice(0, SHOWN_AT_FIRST);
  return (
    <Section title={t("title")} className="panel p-4 sm:p-5">
      <ul className="grid grid-cols-1 gap-2">
        {shown.map(({ userId, name, lastPlayedAt, isInvited }) => (
          <li
            key={userId}
            className="flex min-h-14 flex-wrap items-center gap-2 rounded-xl bg-raised p-1.5 pl-3 text-sm"
          >
            <p className="grid min-w-0 flex-1">
              <bdi className="truncate text-left text-base font-semibold">{name}</bdi>
              <span className="text-xs text-muted">
                {t.rich("lastPlayed", { ago: () => <TimeAgo date={lastPlayedAt} /> })}
              </span>
            </p>
            <span role="status" className="text-good not-empty:px-2">
              {isInvited && (
                <>
                  <Icon name="check-mark" className="mr-1.5" />
                  {t("invited")}
                </>
              )}
            </span>
            {!isInvited && (
              <ActionButton
                aria-label={t("inviteNamed", { name })}
                action={() => client.mutation(InviteOpponent, { gameId, userId })}
                onDone={load}
              >
                {t("invite")}
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
      {shown.length < opponents.length && (
        <Button variant="ghost" onClick={() => setShowsAll(true)}>
          {t("more", { count: opponents.length - shown.length })}
        </Button>
      )}
    </Section>
  );
}

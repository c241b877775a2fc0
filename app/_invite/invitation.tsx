import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { accountPath } from "../_accounts/return-path";
import { ClockSummary } from "../_clocks/clock-summary";
import { CustomSet } from "../_games/custom-set";
import { Avatar } from "../_ui/avatar";
import { buttonClass } from "../_ui/button";
import { Notice } from "../_ui/notice";
import { type Invite, inviteState } from "./invite";
import { JoinButton } from "./join-button";

const SCENES = {
  open: { icon: "tavern-sign", hue: 150 },
  full: { icon: "round-table", hue: 215 },
  started: { icon: "crossed-swords", hue: 268 },
  finished: { icon: "laurels-trophy", hue: 268 },
  cancelled: { icon: "closed-doors", hue: 8 },
  unknown: { icon: "direction-signs", hue: 200 },
};

interface InvitationProps {
  code: string;
  invite: Invite | null;
  signedIn: boolean;
}

export function Invitation({ code, invite, signedIn }: InvitationProps): ReactNode {
  const t = useTranslations("invite");
  if (!invite) return <Notice {...SCENES.unknown} title={t("unknown.title")} text={t("unknown.text")} />;
  const state = inviteState(invite);
  const values = { host: invite.hostName, seats: invite.seatCount };
  const notice = { ...SCENES[state], title: t(`${state}.title`, values), text: t(`${state}.text`, values) };
  const here = `/join/${code}`;
  const signIn = (
    <Link href={accountPath("/sign-in", here)} className={buttonClass()}>
      {t(state === "open" ? "haveAccount" : "alreadySeated")}
    </Link>
  );

  // Someone who is signed out may be one of the players, opening the link again on another device.
  if (state !== "open") return <Notice {...notice}>{signedIn || state === "cancelled" ? undefined : signIn}</Notice>;

  return (
    <Notice {...notice}>
      <ClockSummary clock={invite.clock} people={invite.seatCount - invite.seats.filter(({ isBot }) => isBot).length} />
      <CustomSet name={invite.customSetName} />
      <ul aria-label={t("seated")} className="mb-2 flex flex-wrap justify-center gap-2 text-sm">
        {invite.seats.map(({ index, name, isBot }) => (
          <li key={index} className="flex max-w-full items-center gap-2 rounded-full bg-raised p-1 pr-3">
            <Avatar seat={index} name={name} isBot={isBot} />
            <bdi className="truncate">{name}</bdi>
          </li>
        ))}
        <li className="flex h-9 items-center rounded-full border border-dashed border-edge px-3 text-muted">
          {t("freeSeats", { count: invite.seatCount - invite.seatsTaken })}
        </li>
      </ul>
      {signedIn ? (
        <JoinButton code={code} />
      ) : (
        <>
          <Link href={accountPath("/sign-up", here)} className={`${buttonClass("primary")} min-h-12`}>
            {t("signUp")}
          </Link>
          {signIn}
        </>
      )}
    </Notice>
  );
}

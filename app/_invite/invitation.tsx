import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { accountPath } from "../_accounts/return-path";
import { ClockSummary } from "../_clocks/clock-summary";
import { CustomSet } from "../_games/custom-set";
import { Avatar } from "../_ui/avatar";
import { buttonClass } from "../_ui/button";
import { Notice } from "../_ui/notice";
import { GuestForm } from "./guest-form";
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
  const common = useTranslations("common");
  const unfinished = !signedIn && <GuestForm code={code} isOpen={false} />;
  const home = (
    <Link href="/" className={buttonClass()}>
      {common("goHome")}
    </Link>
  );
  if (!invite) {
    return (
      <Notice {...SCENES.unknown} title={t("unknown.title")} text={t("unknown.text")}>
        {unfinished}
        {home}
      </Notice>
    );
  }
  const state = inviteState(invite);
  const values = { host: invite.hostName, seats: invite.seatCount };
  const notice = { ...SCENES[state], title: t(`${state}.title`, values), text: t(`${state}.text`, values) };
  const here = `/join/${code}`;

  if (state !== "open") {
    if (signedIn || state === "cancelled") return <Notice {...notice} />;
    // Someone who is signed out may be one of the players, opening the link again on another device.
    return (
      <Notice {...notice}>
        {unfinished}
        <Link href={accountPath("/sign-in", here)} className={buttonClass()}>
          {t("alreadySeated")}
        </Link>
        <p className="text-sm text-pretty text-muted">{t("signedOutGuest")}</p>
      </Notice>
    );
  }

  // One of them may be this visitor in another browser, about to take a second seat.
  const hasCompany = invite.seats.filter(({ isBot }) => !isBot).length > 1;
  // On a short screen the picture gives way to the form.
  return (
    <div className="[@media(height<46rem)]:[&_.night-scene]:h-16">
      <Notice {...notice}>
        <ul aria-label={t("seated")} className="mb-2 flex flex-wrap justify-center gap-2 text-sm">
          {invite.seats.map(({ index, name, isBot }) => (
            <li key={index} className="flex max-w-full items-center gap-2 rounded-full bg-raised p-1 pr-3">
              <Avatar seat={index} name={name} isBot={isBot} />
              <bdi className="truncate">{name}</bdi>
            </li>
          ))}
          <li className="flex h-9 items-center rounded-full border border-dashed border-edge px-3 text-muted">
            {t("freeSeats", { count: invite.seatsFree })}
          </li>
        </ul>
        {signedIn ? (
          <JoinButton code={code} />
        ) : (
          <>
            <GuestForm code={code} isOpen />
            <div className="flex flex-wrap justify-center gap-x-5 text-sm *:flex *:min-h-11 *:items-center">
              <Link href={accountPath("/sign-in", here)} className="link">
                {t("haveAccount")}
              </Link>
              <Link href={accountPath("/sign-up", here)} className="link">
                {t("signUp")}
              </Link>
            </div>
          </>
        )}
        <ClockSummary
          clock={invite.clock}
          people={invite.seatCount - invite.seats.filter(({ isBot }) => isBot).length}
        />
        <CustomSet name={invite.customSetName} />
        {!signedIn && hasCompany && <p className="text-sm text-pretty text-muted">{t("signedOutGuest")}</p>}
      </Notice>
    </div>
  );
}

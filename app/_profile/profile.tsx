import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { historyPath } from "../_history/address";
import { buttonClass } from "../_ui/button";
import { PageTitle, Section } from "../_ui/headings";
import type { Profile } from "./documents";
import { HeadToHead } from "./head-to-head";
import { RecordCard } from "./record";
import { Standings } from "./standings";

const CARDS = "grid grid-cols-1 gap-3 md:grid-cols-2";

export function ProfileView({ profile }: { profile: Profile }): ReactNode {
  const t = useTranslations("profile");
  const { player, isYou, record, botRecord, headToHead, groups } = profile;
  return (
    <div className="grid grid-cols-1 gap-6">
      <PageTitle title={player.name}>
        <Link
          href={historyPath(isYou ? {} : { opponent: player.id })}
          prefetch={false}
          className={`${buttonClass()} px-3! text-sm`}
        >
          {t(isYou ? "allGames" : "gamesTogether")}
        </Link>
      </PageTitle>
      <Section title={t("record")}>
        <ul className={CARDS}>
          <RecordCard kind="withPeople" record={record} />
          <RecordCard kind="botsOnly" record={botRecord} />
        </ul>
      </Section>
      <Section title={t("headToHead")}>
        {headToHead.length === 0 ? (
          <p className="text-muted">{t(isYou ? "noOpponents" : "nothingShared")}</p>
        ) : (
          <ul className={CARDS}>
            {headToHead.map((score) => (
              <HeadToHead key={score.opponent.id} profile={profile} score={score} />
            ))}
          </ul>
        )}
      </Section>
      <Section title={t("groups")}>
        {groups.length === 0 ? (
          <p className="text-muted">{t("noGroups")}</p>
        ) : (
          <ul className={CARDS}>
            {groups.map((group) => (
              <li key={JSON.stringify(group)}>
                <Standings group={group} />
              </li>
            ))}
          </ul>
        )}
      </Section>
      {isYou && <p className="text-sm text-muted">{t("private")}</p>}
    </div>
  );
}

import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Stat } from "../_table/cards/symbols";
import { CardChip, TableCard } from "../_table/cards/table-card";
import { standingsOf } from "../_table/ending/outcome";
import { ICONS } from "../_table/icons";
import { cardOf, useCard, useShelf } from "../_table/scene";
import { Section } from "../_ui/headings";
import { Icon } from "../_ui/icon";
import type { Party } from "./documents";
import { useFinished } from "./finished";
import { PlayerHeading } from "./player";

function Progress({ party, id }: { party: Party; id: string }): ReactNode {
  const t = useTranslations("summary.parties");
  const words = useTranslations("table.ending");
  const card = useCard(id);
  const { milestones, finalMission, failedCrisis } = useFinished().summary;
  const done = milestones.find(
    ({ kind, seat, card }) => seat === party.seat && card === id && (kind === "MISSION" || kind === "VICTORY"),
  );
  const tried = party.missions.find((mission) => mission.card === id);
  if (done) {
    return (
      <span className="font-semibold text-good">
        <Icon name={ICONS.done} label={words("completed")} className="mr-1 size-3" />
        {done.kind === "VICTORY" ? t("won") : t("done", { round: done.round })}
      </span>
    );
  }
  if (tried?.stepsDone && "steps" in card) return t("steps", { done: tried.stepsDone, steps: card.steps.length });
  return t(tried || (id === finalMission && failedCrisis.includes(party.seat)) ? "tried" : "untried");
}

function PartyPanel({ party }: { party: Party }): ReactNode {
  const t = useTranslations("summary.parties");
  const words = useTranslations("table");
  const format = useFormatter();
  const shelf = useShelf();
  const { winner, finalMission, failedCrisis, milestones } = useFinished().summary;
  const { seat, combat, speed, characters, organization, faction } = party;
  const own = [...party.missions.map(({ card }) => card), ...(party.secretMissions ?? [])];
  const triedFinal = own.includes(finalMission) || seat === winner || failedCrisis.includes(seat);
  const missions = [...own.filter((id) => id !== finalMission), ...(triedFinal ? [finalMission] : [])];
  const fallen = milestones.filter((each) => each.kind === "DEATH" && each.seat === seat);
  return (
    <li className={`panel grid grid-cols-1 content-start gap-2 p-3 pt-1.5 ${seat === winner ? "border-brand" : ""}`}>
      <div className="flex items-center gap-2">
        <PlayerHeading seat={seat} />
        {seat === winner && <Icon name={ICONS.won} label={words("ending.winner")} className="size-6 text-brand" />}
        <Stat stat="combat" value={combat.value} className="ml-auto shrink-0" />
        <Stat stat="speed" value={speed.value} className="shrink-0" />
      </div>
      <ul aria-label={t("characters")} className="grid grid-cols-4 gap-1.5">
        {characters.map(({ card }) => (
          <li key={card} className="summary-character">
            <TableCard id={card} className="h-full" />
          </li>
        ))}
      </ul>
      <div className="grid grid-cols-2 gap-1.5 [&_.truncate]:whitespace-normal">
        {missions.map((id) => (
          <CardChip key={id} id={id}>
            <Progress party={party} id={id} />
          </CardChip>
        ))}
        {organization && <CardChip id={organization}>{words("card.form.ORGANIZATION")}</CardChip>}
        {faction && <CardChip id={faction}>{words("card.form.FACTION")}</CardChip>}
      </div>
      {fallen.length > 0 && (
        <p className="text-[13px] text-muted">
          <Icon name={ICONS.lost} className="mr-1" />
          {t("fallen", { names: format.list(fallen.map(({ card }) => cardOf(shelf, card).name)) })}
        </p>
      )}
    </li>
  );
}

export function Parties(): ReactNode {
  const t = useTranslations("summary.parties");
  const { parties, winner } = useFinished().summary;
  return (
    <Section title={t("title")}>
      <ol className="grid grid-cols-1 gap-3 md:grid-cols-2">
        {standingsOf(parties, winner).map((party) => (
          <PartyPanel key={party.seat} party={party} />
        ))}
      </ol>
    </Section>
  );
}

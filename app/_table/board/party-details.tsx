import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SeatClock } from "../../_clocks/seat-clock";
import { BotTag } from "../../_games/bot-level";
import { conditionOf } from "../cards/card-face";
import { CardLink } from "../cards/rich-text";
import { Stat } from "../cards/symbols";
import { CardChip, FaceDownChip, TableCard } from "../cards/table-card";
import { keyed, standingOf } from "../choice/slots";
import { cardOf, useScene } from "../scene";
import type { Party } from "../types";
import { Group } from "./group";
import { trapsOf } from "./holdings";
import { MissionChips, Place, StandingChips, Whereabouts } from "./party-facts";
import { SeatAvatar } from "./seat-avatar";

function Breakdown({ party, stat }: { party: Party; stat: "combat" | "speed" }): ReactElement {
  const t = useTranslations("table");
  const { value, shares } = party[stat];
  return (
    <div className="rounded-lg bg-raised p-2.5 text-[13px]">
      <p className="mb-1 flex items-center justify-between font-semibold text-sm">
        <span aria-hidden>{t(`stat.${stat}`)}</span>
        <Stat stat={stat} value={value} className="text-lg" />
      </p>
      {shares.map(({ card, amount }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a card may give several terms, which hold no state
        <p key={index} data-inline className="flex justify-between gap-2 py-1 text-muted">
          {card === null ? t("party.rested") : <CardLink card={card} />}
          <span className="tabular-nums">{amount < 0 ? `−${-amount}` : `+${amount}`}</span>
        </p>
      ))}
    </div>
  );
}

export function PartyDetails({ party }: { party: Party }): ReactElement {
  const t = useTranslations("table.party");
  const trapsTitle = useTranslations("table.area")("traps");
  const scene = useScene();
  const traps = trapsOf(scene.table, party).flatMap(({ area, card }) => (card ? { area, card } : []));
  const player = scene.seats.find(({ index }) => index === party.seat);
  const hiddenMissions = party.secretMissions === null ? party.secretMissionCount : 0;
  return (
    <>
      <div className="flex flex-wrap items-center gap-2 text-[13px]">
        <SeatAvatar seat={party.seat} />
        <Place seat={party.seat} />
        <Whereabouts party={party} />
        <BotTag level={player?.botLevel} className="ml-auto" />
        <SeatClock seat={party.seat} className="ml-auto" />
      </div>
      <div className="grid grid-cols-2 gap-1.5">
        <Breakdown party={party} stat="combat" />
        <Breakdown party={party} stat="speed" />
      </div>
      {party.characters.length > 0 && (
        <Group title={t("characters")}>
          {party.characters.map((character) => (
            <TableCard
              key={character.card}
              id={character.card}
              size="wide"
              condition={conditionOf(character)}
              className="col-span-full"
            />
          ))}
        </Group>
      )}
      <Group title={t("missions")}>
        <MissionChips party={party} />
        {keyed("party", Array(hiddenMissions).fill("")).map(({ key }) => (
          <FaceDownChip key={key} label={t("secretMission")} />
        ))}
      </Group>
      {standingOf(party).length > 0 && (
        <Group title={t("standing")}>
          <StandingChips party={party} />
        </Group>
      )}
      <Group title={t("hand", { size: party.handSize, limit: party.handLimit })}>
        {keyed("hand", party.hand ?? []).map(({ card, key }) => (
          <CardChip key={key} id={card} />
        ))}
        {party.hand === null && party.handSize > 0 && (
          <FaceDownChip label={t("hiddenHand", { count: party.handSize })} />
        )}
      </Group>
      {traps.length > 0 && (
        <Group title={trapsTitle}>
          {traps.map(({ area, card }, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two traps may be alike, and hold no state
            <CardChip key={at} id={card}>
              {cardOf(scene, area).name}
            </CardChip>
          ))}
        </Group>
      )}
    </>
  );
}

import { useTranslations } from "next-intl";
import type { ComponentProps, ReactElement } from "react";
import { Stat } from "../cards/symbols";
import { nameOf, useScene } from "../scene";
import type { Party } from "../types";
import { Holdings } from "./holdings";
import { Whereabouts } from "./party-facts";
import { SeatAvatar } from "./seat-avatar";

/** On a phone, what a wide table shows under a rival's box. */
export function PartyCards({ party }: { party: Party }): ReactElement {
  const scene = useScene();
  return (
    <div className="party-cards">
      <div className="flex items-center gap-2 text-[13px] text-muted">
        <SeatAvatar seat={party.seat} />
        <h3 className="max-w-[45%] shrink-0 truncate font-semibold text-base text-text">{nameOf(scene, party.seat)}</h3>
        <Whereabouts party={party} />
        <span className="ml-auto flex shrink-0 gap-2 text-base text-text">
          <Stat stat="combat" value={party.combat.value} />
          <Stat stat="speed" value={party.speed.value} />
        </span>
      </div>
      <Holdings party={party} />
    </div>
  );
}

/** A phone's tab of every party, for a viewer with no seat. */
export function Parties(panel: ComponentProps<"div">): ReactElement {
  const t = useTranslations("spectators.board");
  return (
    <div {...panel} className="table-panel table-parties">
      <h2 className="sr-only">{t("parties")}</h2>
      {useScene().table.parties.map((party) => (
        <PartyCards key={party.seat} party={party} />
      ))}
    </div>
  );
}

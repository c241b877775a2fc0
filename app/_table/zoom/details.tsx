import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { Dialog } from "../../_ui/dialog";
import { AreaState } from "../board/area-state";
import { Group } from "../board/group";
import { PartyDetails } from "../board/party-details";
import { CardFace, conditionOf } from "../cards/card-face";
import { CardChip } from "../cards/table-card";
import { areasFor, cardOf, nameOf, type Subject, useCard, useScene } from "../scene";

function CardDetails({ id }: { id: string }): ReactElement {
  const t = useTranslations("table.card");
  const { table, mine } = useScene();
  const card = useCard(id);
  const area = table.areas.find((each) => each.card === id);
  const character = table.parties.flatMap(({ characters }) => characters).find((each) => each.card === id);
  const fitting = areasFor(card, mine);
  const inPlay = table.areas.filter((each) => fitting.includes(each.card));
  return (
    <>
      <CardFace card={card} size="large" condition={character && conditionOf(character)} />
      {area && <AreaState area={area} />}
      {fitting.length > 0 && table.phase !== "OVER" && (
        <Group title={t(inPlay.length > 0 ? "triedIn" : "triedNowhere")}>
          {inPlay.map((each) => (
            <CardChip key={each.card} id={each.card} />
          ))}
        </Group>
      )}
    </>
  );
}

interface DetailsProps {
  subject: Subject;
  onClose: () => void;
  /** Drawn under a card. */
  forCard?: (card: string) => ReactNode;
}

/** A card or a party, opened large. */
export function Details({ subject, onClose, forCard }: DetailsProps): ReactElement {
  const t = useTranslations("table.card.kind");
  const scene = useScene();
  const party = "seat" in subject && scene.table.parties.find(({ seat }) => seat === subject.seat);
  const title = "seat" in subject ? nameOf(scene, subject.seat) : t(cardOf(scene, subject.card).kind);
  return (
    <Dialog open title={title} onOpenChange={onClose}>
      <div className="table-theme grid grid-cols-1 gap-4">
        {"card" in subject && <CardDetails id={subject.card} />}
        {"card" in subject && forCard?.(subject.card)}
        {party && <PartyDetails party={party} />}
      </div>
    </Dialog>
  );
}

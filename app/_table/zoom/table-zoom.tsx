import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { Button } from "../../_ui/button";
import { AreaState } from "../board/area-state";
import { Group } from "../board/group";
import { PartyDetails } from "../board/party-details";
import { conditionAt } from "../cards/card-face";
import { CardChip } from "../cards/table-card";
import { useUnplayable } from "../choice/use-unplayable";
import { areasFor, cardOf, nameOf, type Scene, SceneContext, type Subject, useCard, useScene } from "../scene";
import { CardZoom } from "./card-zoom";
import { ZoomDialog } from "./zoom-dialog";

interface CardAtTableProps {
  id: string;
  onClose: () => void;
  back: ReactNode;
  children: ReactNode;
}

function CardAtTable({ id, onClose, back, children }: CardAtTableProps): ReactElement {
  const t = useTranslations("table.card");
  const { table, mine } = useScene();
  const reason = useUnplayable(id);
  const area = table.areas.find((each) => each.card === id);
  const fitting = areasFor(useCard(id), mine);
  const inPlay = table.areas.filter((each) => fitting.includes(each.card));
  const lead = (
    <>
      {back}
      {reason && (
        <p className="flex items-center gap-2.5 rounded-xl bg-raised px-3 py-2 text-sm">
          <span role="img" aria-label={t("unplayable")} className="barred" />
          {reason}
        </p>
      )}
    </>
  );
  return (
    <CardZoom id={id} onClose={onClose} condition={conditionAt(table, id)} lead={lead}>
      {area && <AreaState area={area} />}
      {fitting.length > 0 && table.phase !== "OVER" && (
        <Group title={t(inPlay.length > 0 ? "triedIn" : "triedNowhere")}>
          {inPlay.map((each) => (
            <CardChip key={each.card} id={each.card} />
          ))}
        </Group>
      )}
      {children}
    </CardZoom>
  );
}

interface TableZoomProps {
  subject: Subject;
  onClose: () => void;
  /** Drawn under a card. */
  forCard?: (card: string) => ReactNode;
}

/** A card or a party, opened large. What is opened from inside takes its place, and leads back to it. */
export function TableZoom({ subject: first, onClose, forCard }: TableZoomProps): ReactElement {
  const t = useTranslations("table.card");
  const outer = useScene();
  const [trail, setTrail] = useState<Subject[]>([]);
  const scene = useMemo<Scene>(() => ({ ...outer, open: (next) => setTrail([next, ...trail]) }), [outer, trail]);
  const [subject = first, previous] = [...trail, first];
  const titleOf = (each: Subject): string =>
    "seat" in each ? nameOf(scene, each.seat) : cardOf(scene, each.card).name;
  const party = "seat" in subject && scene.table.parties.find(({ seat }) => seat === subject.seat);
  const back = previous && (
    <Button variant="ghost" className="-my-3 -ml-3 justify-self-start px-3" onClick={() => setTrail(trail.slice(1))}>
      <span aria-hidden>←</span>
      {t("back", { name: titleOf(previous) })}
    </Button>
  );
  return (
    <SceneContext key={trail.length} value={scene}>
      {"card" in subject ? (
        <CardAtTable id={subject.card} onClose={onClose} back={back}>
          {forCard?.(subject.card)}
        </CardAtTable>
      ) : (
        <ZoomDialog title={titleOf(subject)} onClose={onClose}>
          {back}
          {party && <PartyDetails party={party} />}
        </ZoomDialog>
      )}
    </SceneContext>
  );
}

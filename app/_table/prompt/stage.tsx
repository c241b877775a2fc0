import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useState } from "react";
import { CardChip, TableCard } from "../cards/table-card";
import { keyed, type Zone } from "../choice/slots";
import { useChoice } from "../choice/use-choice";
import { Pips } from "../narration/duel";
import { FightPanel } from "../narration/fight";
import { nameOf, useScene } from "../scene";
import type { Prompt } from "../types";
import { useWide } from "../use-wide";
import { OfferPanel } from "./offer";
import { TradeComposer } from "./trade";
import type { Tap } from "./trade-taps";

/** On a desktop this floats over the areas, and on a phone it takes their room, so it can be folded away. */
export function Foldable({ children }: { children: ReactNode }): ReactElement {
  const t = useTranslations("table.prompt");
  const [folded, setFolded] = useState(false);
  return (
    <div className="stage">
      <button type="button" aria-expanded={!folded} className="stage-fold" onClick={() => setFolded(!folded)}>
        <span>
          <span aria-hidden>{folded ? "▴" : "▾"} </span>
          {t(folded ? "showStage" : "hideStage")}
        </span>
      </button>
      {!folded && <div className="stage-content">{children}</div>}
    </div>
  );
}

interface StageProps {
  prompt: Prompt | null;
  /** Taps in the trade composer that the server has not yet seen. */
  pending: Tap[];
  onTap: (tap: Tap) => void;
}

/** What the question is about, and the cards on offer that are nowhere else in reach. */
export function Stage({ prompt, pending, onTap }: StageProps): ReactElement | null {
  const t = useTranslations("table.prompt");
  const scene = useScene();
  const { fight, resolving, parties } = scene.table;
  const { slots } = useChoice();
  const tray = slots.flatMap(({ zone, key, card }) => (zone === "tray" && card !== null ? [{ key, card }] : []));
  const isWide = useWide();
  const needs = (...zones: Zone[]): boolean => slots.some(({ zone }) => zones.includes(zone));
  // The question links to its own card, which therefore gives its room to the things that answer it.
  const givesWay = prompt?.kind !== "MOMENT" && (needs("areas", "tray") || (!isWide && needs("hand", "party")));
  const asked = prompt?.card && !resolving.includes(prompt.card) ? [prompt.card] : [];
  const die = prompt?.kind === "MOMENT" && !fight ? prompt.question.parts.find((part) => part.die)?.die : null;
  // One card is shown whole: the one asked about, or else the latest. A fight names its own foe.
  const whole = givesWay || die ? null : (prompt?.card ?? (fight ? null : resolving.at(-1)));
  const named = [prompt?.card, fight?.defender.card, ...tray.map(({ card }) => card)];
  const about = keyed("tray", [...resolving, ...asked]).filter(({ card }) => card === whole || !named.includes(card));
  const offer = prompt?.offer;
  if (!fight && !offer && !die && about.length + tray.length === 0) return null;

  // The areas must stay in reach when one of them is the answer.
  if (needs("areas") && prompt?.kind !== "MOMENT" && !fight) {
    return (
      <div className="stage-strip">
        {about.map(({ card, key }) => (
          <CardChip key={key} id={card} />
        ))}
        {tray.map(({ card, key }) => (
          <CardChip key={key} id={card} slotKey={key}>
            {scene.table.discards.area.includes(card) && t("discardedArea")}
          </CardChip>
        ))}
      </div>
    );
  }

  return (
    <Foldable>
      {fight && <FightPanel fight={fight} />}
      {die && (
        <p className="flex text-[1.75rem]">
          <Pips face={die} />
        </p>
      )}
      {about.length > 0 && (
        <ol aria-label={t("resolving")} className="stage-about">
          {about.map(({ card, key }) => (
            <li key={key} data-whole={card === whole || undefined}>
              {card === whole ? <TableCard id={card} size="wide" /> : <CardChip id={card} />}
            </li>
          ))}
        </ol>
      )}
      {offer &&
        (prompt.kind === "COMPOSE_TRADE" ? (
          <TradeComposer offer={offer} options={prompt.options} pending={pending} onTap={onTap} />
        ) : (
          <OfferPanel offer={offer} isWhole={prompt.kind === "ANSWER_TRADE"} />
        ))}
      {tray.length > 0 && (
        <ul className="stage-tray">
          {tray.map(({ card, key }) => {
            const owner = parties.find(({ characters }) => characters.some((each) => each.card === card));
            return (
              <li key={key}>
                {owner && <p className="mb-1 truncate text-muted text-xs">{nameOf(scene, owner.seat)}</p>}
                <TableCard id={card} size="wide" slotKey={key} />
              </li>
            );
          })}
        </ul>
      )}
    </Foldable>
  );
}

"use client";

import type { ReactElement, ReactNode } from "react";
import { Touchable } from "../choice/touchable";
import { useChoice } from "../choice/use-choice";
import { useUnplayable } from "../choice/use-unplayable";
import { useCard, useShelf } from "../scene";
import { Art } from "./art";
import { CardBack, CardFace, type Condition } from "./card-face";

interface PlacedProps {
  id: string;
  slotKey?: string;
  className?: string;
}

interface TableCardProps extends PlacedProps {
  size?: "small" | "wide";
  condition?: Condition;
}

function PlacedCard(props: TableCardProps & { reason?: string | null; muted?: boolean }): ReactElement {
  const { id, size = "small", condition, className = "", slotKey, reason, muted } = props;
  const { open } = useShelf();
  const card = useCard(id);
  return (
    <Touchable
      slotKey={slotKey}
      name={card.name}
      card={id}
      note={reason}
      onOpen={() => open({ card: id })}
      className={`rounded-[10px] ${className}`}
    >
      <CardFace card={card} size={size} condition={condition} muted={muted} />
    </Touchable>
  );
}

function OwnCard(props: TableCardProps): ReactElement {
  const reason = useUnplayable(props.id);
  const { prompt } = useChoice();
  // Muting sets the playable cards apart, so a hand that is only waiting stays bright.
  return <PlacedCard {...props} reason={reason} muted={Boolean(prompt && reason)} />;
}

export function TableCard(props: TableCardProps): ReactElement {
  return /^(hand|party):/.test(props.slotKey ?? "") ? <OwnCard {...props} /> : <PlacedCard {...props} />;
}

export const CHIP =
  "flex min-h-11 min-w-0 items-center gap-2 rounded-lg border border-line bg-panel p-1 pr-2 text-[13px]";

/** A card's picture and name, and a note under the name. */
export function CardLabel({ id, children }: { id: string; children?: ReactNode }): ReactElement {
  const card = useCard(id);
  return (
    <>
      <Art card={card} className="size-8 shrink-0 rounded-md" />
      <span className="grid min-w-0 grid-cols-1 text-left leading-tight">
        <span className={`font-semibold ${children ? "truncate" : "line-clamp-2"}`}>{card.name}</span>
        {children && <span className="truncate text-muted text-xs">{children}</span>}
      </span>
    </>
  );
}

/** A card where there is room for one line. */
export function CardChip({
  id,
  slotKey,
  className = "",
  children,
}: PlacedProps & { children?: ReactNode }): ReactElement {
  const { open } = useShelf();
  return (
    <Touchable
      slotKey={slotKey}
      name={useCard(id).name}
      card={id}
      onOpen={() => open({ card: id })}
      className={`${CHIP} ${className}`}
    >
      <CardLabel id={id}>{children}</CardLabel>
    </Touchable>
  );
}

export function FaceDownChip({ label }: { label: string }): ReactElement {
  return (
    <div className={`${CHIP} text-muted`}>
      <CardBack className="mx-0.5 h-8.5 w-6.5" />
      {label}
    </div>
  );
}

import { useLayoutEffect, useRef } from "react";
import type { Party } from "../types";

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function travel(seat: number, from: string | null): void {
  const token = document.querySelector(`[data-token="${seat}"]`);
  const origin = document.querySelector(from === null ? `[data-seat="${seat}"]` : `[data-area="${CSS.escape(from)}"]`);
  // On a phone, either may be in a closed tab.
  if (!token?.getClientRects().length || !origin?.getClientRects().length) return;
  const [[fromX, fromY], [toX, toY]] = [centreOf(origin), centreOf(token)];
  token.animate(
    { translate: [`${fromX - toX}px ${fromY - toY}px`, "0 0"], scale: [1, 1.5, 1], zIndex: [3, 3] },
    { duration: 650, easing: "ease-in-out" },
  );
}

/** Slides a party's token in from where the party was. */
export function useTravel(parties: Party[]): void {
  const last = useRef(parties);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = parties;
    if (!matchMedia("(prefers-reduced-motion: no-preference)").matches) return;
    for (const { seat, area } of before) {
      if (parties.some((party) => party.seat === seat && party.area !== area)) travel(seat, area);
    }
  }, [parties]);
}

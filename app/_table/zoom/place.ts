export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

const GAP = 8;

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

function distance(a: Box, b: Box): number {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width, 0);
  const down = Math.max(a.y - b.y - b.height, b.y - a.y - a.height, 0);
  return Math.round(Math.hypot(across, down));
}

/** The place on the screen nearest to `anchor` that covers neither it nor `clear`; or the one that covers least. */
export function placeBeside(anchor: Box, size: Size, screen: Size, clear: Box[]): Box {
  const { width, height } = size;
  const centre = anchor.x + (anchor.width - width) / 2;
  const middle = anchor.y + (anchor.height - height) / 2;
  const above = anchor.y - height - GAP;
  const sides = [anchor.x + anchor.width + GAP, anchor.x - width - GAP];
  const corners = [
    { x: centre, y: above },
    { x: centre, y: anchor.y + anchor.height + GAP },
    ...sides.map((x) => ({ x, y: middle })),
    ...clear.map((box) => ({ x: box.x - width - GAP, y: above })),
    ...clear.flatMap((box) => [centre, ...sides].map((x) => ({ x, y: box.y - height - GAP }))),
  ];
  const places = corners.map(({ x, y }) => ({
    x: Math.max(GAP, Math.min(x, screen.width - width - GAP)),
    y: Math.max(GAP, Math.min(y, screen.height - height - GAP)),
    width,
    height,
  }));
  const covered = (place: Box): number => [anchor, ...clear].reduce((sum, box) => sum + overlap(place, box), 0);
  const worse = (a: Box, b: Box): number => covered(a) - covered(b) || distance(a, anchor) - distance(b, anchor);
  return places.reduce((best, place) => (worse(best, place) > 0 ? place : best));
}

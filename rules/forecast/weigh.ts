import type { CardId } from "../cards/schema/terms";
import { distinct } from "../engine/lists";
import { addTo, type Chances, compare, noChances, normalised, UNKNOWN } from "./chances";
import type { Effort } from "./effort";
import type { Copies, Pool, World } from "./world";

type End = { by: "end"; chances: Readonly<Chances> };
type Dice = { by: "dice"; ways: { share: number; node: Node }[] };
/** The viewer chooses what is best for them, and a rival what is worst. */
type Choosing = { by: "choice"; own: boolean; ways: Node[] };
/** A hidden encounter. Its `ways` are filled in as they are needed, in the order of its pool's different cards. */
type Drawing = { by: "card"; pool: Pool; ways: Node[]; turnUp(card: CardId): Node };

export type Node = End | Dice | Choosing | Drawing;

/** The copies of each card that are still to be drawn. */
type Stocks = Record<Pool, Copies[]>;

/** Adding in one way takes about this much of the time of a step of the rules. */
const STEPS_A_WAY = 1 / 20;

function overCards(node: Drawing, stocks: Stocks, effort: Effort): Readonly<Chances> {
  const stock = stocks[node.pool];
  const size = stock.reduce((all, { count }) => all + count, 0);
  // A guardian that is met twice is drawn twice, which can leave nothing to draw.
  if (size === 0) return UNKNOWN;
  const sum = noChances();
  stock.forEach((copies, at) => {
    if (copies.count === 0 || effort.isSpent) return;
    const share = copies.count-- / size;
    node.ways[at] ??= node.turnUp(copies.card);
    addTo(sum, share, worth(node.ways[at], stocks, effort));
    copies.count++;
  });
  return sum;
}

function overWays(node: Dice | Choosing, worthOf: (way: Node) => Readonly<Chances>): Readonly<Chances> {
  if (node.by === "choice") {
    const ways = distinct(node.ways).map(worthOf);
    return ways.reduce((kept, way) => (compare(way, kept) * (node.own ? 1 : -1) > 0 ? way : kept));
  }
  const sum = noChances();
  for (const { share, node: way } of node.ways) addTo(sum, share, worthOf(way));
  return sum;
}

function worth(node: Node, stocks: Stocks, effort: Effort): Readonly<Chances> {
  if (!effort.spend(STEPS_A_WAY)) return UNKNOWN;
  if (node.by === "end") return node.chances;
  return node.by === "card" ? overCards(node, stocks, effort) : overWays(node, (way) => worth(way, stocks, effort));
}

/** A fork with no hidden encounter after it is the same whatever was drawn before, so it is weighed once. */
export function folded(node: Dice | Choosing): Node {
  const ways = node.by === "dice" ? node.ways.map((way) => way.node) : node.ways;
  if (ways.some(({ by }) => by !== "end")) return node;
  return { by: "end", chances: overWays(node, (way) => (way.by === "end" ? way.chances : UNKNOWN)) };
}

/** Encounters are drawn without replacement, and each card of a pool is as likely as any other. */
export function weigh(node: Node, { encounters: { pools }, effort }: World): Readonly<Chances> {
  const stockOf = (pool: Pool): Copies[] => pools[pool].map((copies) => ({ ...copies }));
  const chances = worth(node, { unseen: stockOf("unseen"), discards: stockOf("discards") }, effort);
  return effort.isSpent ? UNKNOWN : normalised(chances);
}

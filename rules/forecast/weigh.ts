import type { CardId } from "../cards/schema/terms";
import { distinct } from "../engine/lists";
import { addTo, type Chances, compare, noChances, normalised } from "./chances";
import type { Pool } from "./world";

type End = { by: "end"; chances: Readonly<Chances> };
type Dice = { by: "dice"; ways: { share: number; node: Node }[] };
/** The viewer chooses what is best for them, and a rival what is worst. */
type Choosing = { by: "choice"; own: boolean; ways: Node[] };
/** A hidden encounter. Its `ways` are filled in as they are needed, in the order of its pool's different cards. */
type Drawing = { by: "card"; pool: Pool; ways: Node[]; turnUp(card: CardId): Node };

export type Node = End | Dice | Choosing | Drawing;

/** The copies of each card that are still to be drawn. */
type Stocks = Record<Pool, { card: CardId; left: number }[]>;

function overCards(node: Drawing, stocks: Stocks): Chances {
  const stock = stocks[node.pool];
  const size = stock.reduce((all, { left }) => all + left, 0);
  const sum = noChances();
  stock.forEach((copies, at) => {
    if (copies.left === 0) return;
    const share = copies.left-- / size;
    node.ways[at] ??= node.turnUp(copies.card);
    addTo(sum, share, worth(node.ways[at], stocks));
    copies.left++;
  });
  return sum;
}

function worth(node: Node, stocks: Stocks): Readonly<Chances> {
  if (node.by === "end") return node.chances;
  if (node.by === "card") return overCards(node, stocks);
  if (node.by === "choice") {
    const ways = distinct(node.ways).map((way) => worth(way, stocks));
    return ways.reduce((kept, way) => (compare(way, kept) * (node.own ? 1 : -1) > 0 ? way : kept));
  }
  const sum = noChances();
  for (const { share, node: way } of node.ways) addTo(sum, share, worth(way, stocks));
  return sum;
}

/** A fork with no hidden encounter after it is the same whatever was drawn before, so it is weighed once. */
export function folded(node: Dice | Choosing): Node {
  const ways = node.by === "dice" ? node.ways.map((way) => way.node) : node.ways;
  return ways.every(({ by }) => by === "end")
    ? { by: "end", chances: worth(node, { unseen: [], discards: [] }) }
    : node;
}

/** Encounters are drawn without replacement, and each card of a pool is as likely as any other. */
export function weigh(node: Node, pools: Record<Pool, readonly CardId[]>): Chances {
  if (node.by === "end") return normalised(node.chances);
  const stockOf = (cards: readonly CardId[]): Stocks[Pool] =>
    distinct(cards).map((card) => ({ card, left: cards.filter((other) => other === card).length }));
  return normalised(worth(node, { unseen: stockOf(pools.unseen), discards: stockOf(pools.discards) }));
}

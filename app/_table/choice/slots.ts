import type { Option, Party, Prompt, Table } from "../types";

/** Where a thing is touched. The tray is part of the prompt, and holds the cards that are nowhere else in reach. */
export type Zone = "areas" | "rivals" | "party" | "hand" | "tray";

/** One thing on screen, and the options that touching it offers. */
export interface Slot {
  key: string;
  zone: Zone;
  card: string | null;
  options: Option[];
}

export interface Layout {
  slots: Slot[];
  buttons: Option[];
}

/** These may name a thing, but read better as a plain button. */
const BUTTON_KINDS = new Set<Option["kind"]>([
  "PASS",
  "BACK",
  "REVEAL",
  "REST",
  "SEND",
  "ACCEPT",
  "EXPLORE",
  "DRAW",
  "RECRUIT",
  "LEGEND",
  "SPECIAL",
  "STEAL",
  "BRANCH",
]);

/** These ask about cards from elsewhere, even when a copy is in hand. */
const TRAY_PROMPTS = new Set<Prompt["kind"]>(["KEEP_CHARACTER", "HIRE", "TAKE_ADVANTAGE", "RECLAIM"]);

/** Where to look first for the card of an option. A mission to try is shown whole, beside the other rewards. */
const ZONES: Partial<Record<Option["kind"], Zone[]>> = { USE: ["party", "areas", "tray"], ATTEMPT: ["tray"] };

export function slotKey(zone: Zone, thing: string | number, copy = 0): string {
  return `${zone}:${thing}:${copy}`;
}

/** Gives each card a key that tells it from its copies, and survives other cards coming and going. */
export function keyed(zone: Zone, cards: readonly string[]): { card: string; key: string }[] {
  return cards.map((card, index) => ({
    card,
    key: slotKey(zone, card, cards.slice(0, index).filter((other) => other === card).length),
  }));
}

export function missionsOf(party: Party): string[] {
  return [...party.missions.map(({ card }) => card), ...(party.secretMissions ?? [])];
}

export function standingOf(party: Party): string[] {
  return [party.organization, party.faction].filter((card) => card !== null);
}

function cardsInReach(table: Table, mine: Party | undefined): Slot[] {
  const zones: [Zone, string[]][] = [
    ["hand", mine?.hand ?? []],
    ["party", mine ? [...mine.characters.map(({ card }) => card), ...standingOf(mine), ...missionsOf(mine)] : []],
    ["areas", table.areas.map(({ card }) => card)],
  ];
  return zones.flatMap(([zone, cards]) => keyed(zone, cards).map((place) => ({ ...place, zone, options: [] })));
}

/** Places every option of a prompt: on the thing that it names, or else in the tray, or else on a button. */
export function layOut(prompt: Prompt, table: Table, viewer: number | null): Layout {
  const mine = table.parties.find(({ seat }) => seat === viewer);
  const slots = TRAY_PROMPTS.has(prompt.kind) ? [] : cardsInReach(table, mine);
  const buttons: Option[] = [];
  const single = prompt.max === 1;

  function slotsFor(option: Option, card: string): Slot[] {
    const zones: Zone[] = option.inPlay ? ["party"] : (ZONES[option.kind] ?? ["hand", "party", "areas", "tray"]);
    const zone = zones.find((each) => slots.some((slot) => slot.zone === each && slot.card === card));
    const copies = slots.filter((slot) => slot.zone === zone && slot.card === card);
    // Any copy will do for a single pick. Where several are picked, each copy stands for an option of its own.
    const found = single ? copies : copies.filter(({ options }) => options.length === 0).slice(0, 1);
    if (found.length > 0) return found;
    const added: Slot = { key: slotKey("tray", card, copies.length), zone: "tray", card, options: [] };
    slots.push(added);
    return [added];
  }

  function rivalSlot(seat: number): Slot {
    const key = slotKey("rivals", seat);
    const slot = slots.find((other) => other.key === key) ?? { key, zone: "rivals", card: null, options: [] };
    if (!slots.includes(slot)) slots.push(slot);
    return slot;
  }

  for (const option of prompt.options) {
    const card = option.card ?? option.area;
    if (BUTTON_KINDS.has(option.kind)) buttons.push(option);
    else if (card !== null) for (const slot of slotsFor(option, card)) slot.options.push(option);
    else if (single && option.seat !== null && option.seat !== viewer) rivalSlot(option.seat).options.push(option);
    else buttons.push(option);
  }
  return { slots: slots.filter(({ options }) => options.length > 0), buttons };
}

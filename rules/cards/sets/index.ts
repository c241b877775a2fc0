import type { CardSet } from "../card-set";
import { loadCardSet } from "../parse";
import type { SetInput } from "../schema/set";
import { allegiances } from "./advantages/allegiances";
import { combatCards } from "./advantages/combat";
import { interruptions } from "./advantages/interruptions";
import { preparations } from "./advantages/preparations";
import { traps } from "./advantages/traps";
import { areas } from "./areas";
import { characters } from "./characters";
import { creatures } from "./encounters/creatures";
import { events } from "./encounters/events";
import { finals } from "./finals";
import { legends } from "./legends";
import { missions } from "./missions";
import { both } from "./writing";

// The world: islands that ride on the wind. A year ago it stopped, and they have been sinking ever since.
const windlessYear: SetInput = {
  format: 1,
  name: both("The Windless Year", "無風之年"),
  areaKinds: [
    { id: "port", name: both("port", "港口") },
    { id: "forest", name: both("forest", "森林") },
    { id: "ruin", name: both("ruin", "遺跡") },
    { id: "peak", name: both("peak", "山峰") },
    { id: "shrine", name: both("shrine", "聖地") },
  ],
  creatureKinds: [
    { id: "beast", name: both("beast", "野獸") },
    { id: "pirate", name: both("pirate", "空賊") },
    { id: "spirit", name: both("spirit", "精怪") },
    { id: "machine", name: both("machine", "機關獸") },
  ],
  characters,
  legends,
  areas,
  missions,
  finals,
  advantages: [...combatCards, ...preparations, ...interruptions, ...traps, ...allegiances],
  encounters: [...creatures, ...events],
};

export const defaultSet: CardSet = loadCardSet(windlessYear);

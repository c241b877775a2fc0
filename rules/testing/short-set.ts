import type { CardSet } from "../cards/card-set";
import { loadCardSet } from "../cards/parse";
import type { SetInput } from "../cards/schema/set";
import type { Words } from "../cards/schema/terms";

/** An icon, which is also the card's id, and the card's names. */
type Row = [icon: string, en: string, zh: string];

function face([icon, en, zh]: Row): { id: string; icon: string; name: Words } {
  return { id: icon, icon, name: { en, "zh-Hant": zh } };
}

const ANIMALS: Row[] = [
  ["badger", "Badger", "獾"],
  ["beaver", "Beaver", "河狸"],
  ["boar", "Boar", "野豬"],
  ["camel", "Camel", "駱駝"],
  ["cat", "Cat", "貓"],
  ["deer", "Deer", "鹿"],
  ["donkey", "Donkey", "驢"],
  ["duck", "Duck", "鴨"],
  ["fox", "Fox", "狐狸"],
  ["frog", "Frog", "青蛙"],
  ["goat", "Goat", "山羊"],
  ["goose", "Goose", "鵝"],
  ["hedgehog", "Hedgehog", "刺蝟"],
  ["heron", "Heron", "蒼鷺"],
  ["mole", "Mole", "鼴鼠"],
  ["owl", "Owl", "貓頭鷹"],
  ["panda", "Panda", "貓熊"],
  ["rabbit", "Rabbit", "兔子"],
  ["sheep", "Sheep", "綿羊"],
  ["squirrel", "Squirrel", "松鼠"],
];

const PLACES: Row[] = [
  ["barn", "Barn", "穀倉"],
  ["bridge", "Bridge", "小橋"],
  ["field", "Field", "田野"],
  ["forest", "Wood", "樹林"],
  ["fountain", "Fountain", "噴泉"],
  ["greenhouse", "Greenhouse", "溫室"],
  ["hills", "Hills", "山丘"],
  ["river", "River", "小河"],
  ["village", "Village", "村莊"],
  ["well", "Well", "水井"],
  ["windmill", "Windmill", "風車"],
];

const ERRANDS: Row[] = [
  ["acorn", "Find Acorns", "找橡實"],
  ["bread", "Bake Bread", "烤麵包"],
  ["carrot", "Pull Carrots", "拔蘿蔔"],
  ["cherry", "Pick Cherries", "摘櫻桃"],
  ["corn", "Husk Corn", "剝玉米"],
  ["grapes", "Press Grapes", "榨葡萄"],
  ["honey-jar", "Fetch Honey", "取蜂蜜"],
  ["peas", "Shell Peas", "剝豌豆"],
  ["potato", "Dig Potatoes", "挖馬鈴薯"],
  ["wheat", "Reap Wheat", "割麥子"],
];

const at = ["farm"];
const fight = { do: "fight", combat: 1, kind: "pest" } as const;

const input: SetInput = {
  format: 1,
  name: { en: "A Day on the Farm", "zh-Hant": "農場的一天" },
  areaKinds: [{ id: "farm", name: { en: "farm", "zh-Hant": "農場" } }],
  creatureKinds: [{ id: "pest", name: { en: "pest", "zh-Hant": "害蟲" } }],
  characters: ANIMALS.map((row, index) => ({ ...face(row), combat: 6, speed: 1 + (index % 4), skills: ["magic"] })),
  legends: [{ ...face(["unicorn", "Unicorn", "獨角獸"]), combat: 9, speed: 5 }],
  areas: PLACES.map((row, index) => ({
    ...face(row),
    level: 1,
    kinds: at,
    hue: index * 32,
    trade: true,
    table: [0, 0, 0, 0, 1, 1],
    rewards: { advantages: 1, recruit: true, mission: true },
  })),
  missions: ERRANDS.map((row) => ({
    ...face(row),
    steps: [{ at, tasks: [fight] }],
    bonus: { passives: [{ stat: "combat", amount: 1 }] },
  })),
  finals: [
    {
      ...face(["cornucopia", "Harvest Feast", "豐收宴"]),
      steps: [
        { at, tasks: [{ do: "check", over: 1 }] },
        { at, tasks: [fight] },
      ],
      keepsProgress: true,
      crisis: 2,
      crisisTasks: [{ ...fight, combat: 2 }],
    },
  ],
  advantages: [
    {
      ...face(["clover", "Lucky Clover", "幸運草"]),
      type: "plot",
      copies: 12,
      form: "instant",
      timing: "interruption",
      answers: [{ on: "attempt", whose: "yours" }],
      effects: [{ do: "foe", amount: -1 }],
    },
    {
      ...face(["pitchfork", "Pitchfork", "乾草叉"]),
      type: "plot",
      copies: 10,
      form: "instant",
      timing: "combat",
      effects: [{ do: "boost", stat: "combat", amount: 2 }],
    },
    {
      ...face(["rake", "Hidden Rake", "暗藏的耙子"]),
      type: "magic",
      copies: 3,
      form: "trap",
      effects: [{ do: "discard", count: 1, random: true }],
    },
    {
      ...face(["beehive", "Beekeepers", "養蜂人協會"]),
      type: "plot",
      copies: 3,
      form: "organization",
      passives: [{ stat: "speed", amount: 1 }],
    },
  ],
  encounters: [
    { ...face(["snail", "Snail", "蝸牛"]), form: "creature", level: 1, copies: 12, combat: 1, creatureKind: "pest" },
    { ...face(["basket", "Picnic", "野餐"]), form: "event", level: 1, copies: 4, effects: [{ do: "draw", count: 1 }] },
  ],
};

/**
 * For tests that play whole games. Every area offers trade and every reward, no creature can win, and a mission takes
 * one round and the final mission two, so a player who always tries them and reveals wins in round 3.
 */
export const shortSet: CardSet = loadCardSet(input);

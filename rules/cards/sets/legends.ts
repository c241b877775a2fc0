import { both, type Cards, combat, draw, face } from "./writing";

/** Each is worth a character and a half, so that the advantage paid for it is well spent. */
export const legends: Cards<"legends"> = [
  {
    ...face("queen-halcyon", "queen-crown", "Queen Halcyon", "翠羽女王"),
    flavour: both("Her kingdom sank. Her chin did not.", "王國沉了，她的頭可沒低下。"),
    combat: 4,
    speed: 3,
    skills: ["magic"],
    passives: [{ stat: "combat", amount: { each: 1, per: "completedMission" } }],
  },
  {
    ...face("granny-thunder", "lightning-shout", "Granny Thunder", "雷婆婆"),
    flavour: both("Count the seconds, then apologise.", "看到閃光就數秒，數完快道歉。"),
    combat: 4,
    speed: 2,
    skills: ["magic", "ki"],
    abilities: [{ timing: "combat", cost: "exhaust", effects: [combat(2)] }],
  },
  {
    ...face("captain-nobody", "pirate-captain", "Captain Nobody", "無名船長"),
    flavour: both("Hanged in six ports, and drinking in a seventh.", "在六個港口被吊死，正在第七個港口喝酒。"),
    combat: 4,
    speed: 4,
    skills: ["trickery"],
    abilities: [{ timing: "reset", cost: "exhaust", when: { is: "handAtMost", size: 2 }, effects: [draw(1)] }],
  },
  {
    ...face("the-last-gust", "whirlwind", "The Last Gust", "最後一陣風"),
    flavour: both("It hid in a flute while the others were taken.", "同伴被抓走時，它躲進了一支笛子。"),
    combat: 4,
    speed: 6,
    skills: ["magic", "trickery"],
  },
  {
    ...face("old-ballast", "giant", "Old Ballast", "壓艙巨人"),
    flavour: both("The island tilts when he turns in his sleep.", "他翻個身，整座島都會歪。"),
    combat: 6,
    speed: 1,
    skills: ["ki"],
  },
  {
    ...face("crane-abbess", "heron", "Crane Abbess", "白鶴師太"),
    flavour: both("She has stood on one leg since the wind stopped.", "風停的那天起，她就一直單腳站著。"),
    combat: 4,
    speed: 4,
    skills: ["ki"],
    abilities: [
      { timing: "combat", cost: "exhaust", when: { is: "attempting" }, effects: [{ do: "foe", amount: -1 }] },
    ],
  },
];

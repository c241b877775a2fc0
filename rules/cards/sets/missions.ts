import { both, type Cards, draw, face } from "./writing";

/** Each needs a strong party for one round or a fair one for several, so that no deal is a short cut to the final mission. */
export const missions: Cards<"missions"> = [
  {
    ...face("the-white-ray", "manta-ray", "The White Ray", "白魟"),
    flavour: both("It swallowed a ferry, and the ferry’s band plays on.", "牠吞了一艘渡輪，船上的樂隊還在演奏。"),
    steps: [
      { at: ["peak", "forest"], tasks: [{ do: "check", over: 11 }] },
      { at: ["peak", "forest"], tasks: [{ do: "fight", combat: 16, kind: "beast" }] },
    ],
    bonus: { passives: [{ stat: "combat", amount: 2 }] },
    keepsProgress: true,
  },
  {
    ...face("the-pirate-duke", "pirate-flag", "The Pirate Duke", "空賊公爵"),
    flavour: both("He has bought every oar in the isles.", "群島上的槳，全被他買光了。"),
    steps: [
      { at: ["port", "ruin"], tasks: [{ do: "fight", combat: 14, kind: "pirate" }] },
      { at: ["port", "ruin"], tasks: [{ do: "fight", combat: 14, kind: "pirate" }] },
    ],
    keepsProgress: true,
    bonus: {
      passives: [
        { stat: "combat", amount: 1 },
        { stat: "draw", amount: 1 },
      ],
    },
  },
  {
    ...face("the-mad-orrery", "orrery", "The Mad Orrery", "失控星儀"),
    flavour: both("It has decided to correct the sky.", "它決定動手修正天空。"),
    steps: [
      {
        at: ["ruin", "shrine"],
        tasks: [
          { do: "fight", combat: 17, kind: "machine" },
          { do: "fight", combat: 17, kind: "machine" },
        ],
      },
    ],
    bonus: {
      passives: [
        { stat: "combat", amount: 1 },
        { stat: "speed", amount: 2 },
      ],
    },
  },
  {
    ...face("a-year-of-sighs", "floating-ghost", "A Year of Sighs", "一年份的嘆息"),
    flavour: both("With nothing to carry them off, they gathered.", "沒有風帶走它們，於是越積越多。"),
    steps: [
      { at: ["shrine", "forest"], tasks: [{ do: "fight", combat: 15, kind: "spirit" }] },
      { at: ["shrine", "forest"], tasks: [{ do: "fight", combat: 15, kind: "spirit" }] },
    ],
    keepsProgress: true,
    bonus: { passives: [{ stat: "combat", amount: 2 }] },
  },
  {
    ...face("the-rim-race", "checkered-flag", "The Rim Race", "環島大賽"),
    flavour: both("Once around the edge. There is no rail.", "沿著島緣跑一圈，沒有欄杆。"),
    steps: [
      { at: ["peak", "port"], tasks: [{ do: "check", over: 12 }] },
      { at: ["peak", "port"], tasks: [{ do: "check", over: 12 }] },
    ],
    keepsProgress: true,
    bonus: {
      passives: [
        { stat: "combat", amount: 2 },
        { stat: "speed", amount: 1 },
      ],
    },
  },
  {
    ...face("catch-a-star", "falling-star", "Catch a Star", "接住流星"),
    flavour: both("Bring gloves.", "記得戴手套。"),
    steps: [{ at: ["peak", "shrine"], tasks: [{ do: "check", over: 15 }] }],
    bonus: {
      passives: [{ stat: "combat", amount: 1 }],
      abilities: [
        {
          timing: "interruption",
          answers: [{ on: "roll", whose: "yours", of: "check" }],
          effects: [{ do: "reroll", die: "own" }],
        },
      ],
    },
  },
  {
    ...face("ransom-the-pilot", "manacles", "Ransom the Pilot", "贖回領航員"),
    flavour: both("She knows where the wind went. So do her jailers.", "她知道風去了哪裡，綁匪也知道。"),
    steps: [
      { at: ["port", "forest"], tasks: [{ do: "pay", count: 2 }] },
      { at: ["port", "forest"], tasks: [{ do: "fight", combat: 15, kind: "pirate" }] },
    ],
    keepsProgress: true,
    bonus: {
      passives: [
        { stat: "combat", amount: 2 },
        { stat: "draw", amount: 1 },
      ],
    },
  },
  {
    ...face("raise-the-mast", "crow-nest", "Raise the Mast", "重立桅杆"),
    flavour: both("First the timber, then the long climb.", "先備木料，再慢慢往上爬。"),
    steps: [
      { at: ["forest", "ruin"], tasks: [{ do: "pay", count: 1 }] },
      { at: ["port", "peak"], tasks: [{ do: "check", over: 13 }] },
    ],
    keepsProgress: true,
    bonus: {
      passives: [
        { stat: "combat", amount: 2 },
        { stat: "speed", amount: 1 },
      ],
    },
  },
  {
    ...face("the-long-vigil", "candle-light", "The Long Vigil", "長夜守望"),
    flavour: both("Keep the flame lit, and call out if it flickers.", "守著燭火，它一晃就喊人。"),
    steps: [
      { at: ["shrine", "peak"], tasks: [{ do: "encounters", count: 1 }] },
      { at: ["shrine", "peak"], tasks: [] },
      { at: ["shrine", "peak"], tasks: [{ do: "check", over: 8 }] },
    ],
    route: "hold",
    keepsProgress: true,
    bonus: {
      passives: [
        { stat: "combat", amount: 2 },
        { stat: "speed", amount: 2 },
      ],
    },
  },
  {
    ...face("hold-the-chain", "crossed-chains", "Hold the Chain", "死守錨鏈"),
    flavour: both("It is all that keeps two villages together.", "兩個村子，就靠這條鏈子連著。"),
    steps: [
      { at: ["port", "ruin"], tasks: [{ do: "fight", combat: 12, kind: "pirate" }] },
      { at: ["port", "ruin"], tasks: [{ do: "fight", combat: 12, kind: "pirate" }] },
    ],
    route: "hold",
    bonus: { passives: [{ stat: "combat", amount: 2 }] },
  },
  {
    ...face("chart-the-drift", "treasure-map", "Chart the Drift", "測繪漂流"),
    flavour: both("Every map in the isles is a year out of date.", "群島的每張地圖都過期一年了。"),
    steps: [
      { at: ["forest", "peak"], tasks: [{ do: "check", over: 11 }] },
      { at: ["ruin", "port"], tasks: [{ do: "check", over: 12 }] },
    ],
    route: "tour",
    keepsProgress: true,
    bonus: {
      passives: [
        { stat: "combat", amount: 2 },
        { stat: "speed", amount: 2 },
      ],
    },
  },
  {
    ...face("carry-the-ember", "old-lantern", "Carry the Ember", "護送火種"),
    flavour: both("From one altar to the next, with something following.", "從這座祭壇到下一座，後頭總有東西跟著。"),
    steps: [
      { at: ["shrine", "port"], tasks: [{ do: "encounters", count: 2 }] },
      { at: ["shrine", "forest"], tasks: [{ do: "fight", combat: 16, kind: "beast" }] },
    ],
    route: "tour",
    keepsProgress: true,
    bonus: {
      passives: [
        { stat: "combat", amount: 1 },
        { stat: "speed", amount: 1 },
      ],
    },
  },
  {
    ...face("the-lost-flock", "sheep", "The Lost Flock", "失散的羊群"),
    flavour: both("Follow the wool. Mind what else is following it.", "跟著羊毛走，當心別的東西也在跟。"),
    steps: [
      {
        at: ["forest", "peak"],
        tasks: [
          { do: "encounters", count: 3 },
          { do: "fight", combat: 19, kind: "beast" },
        ],
      },
    ],
    bonus: {
      passives: [{ stat: "combat", amount: 1 }],
      abilities: [{ timing: "reset", when: { is: "handAtMost", size: 1 }, effects: [draw(1)] }],
    },
  },
  {
    ...face("the-sealed-vault", "locked-fortress", "The Sealed Vault", "封印寶庫"),
    flavour: both("The lock takes offerings. The guard does not.", "門鎖收供品，守衛可不收。"),
    steps: [
      {
        at: ["ruin", "shrine"],
        tasks: [
          { do: "pay", count: 3 },
          { do: "fight", combat: 16, kind: "machine" },
        ],
      },
    ],
    bonus: {
      passives: [
        { stat: "combat", amount: 1 },
        { stat: "handLimit", amount: 1 },
      ],
    },
  },
];

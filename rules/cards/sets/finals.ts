import { both, type Cards, face } from "./writing";

/**
 * One each for the strong, the fast, the well supplied and the balanced. Three steps give rivals time to catch up, and
 * keep one roll from deciding the game. They grow with the table, where more parties get a try.
 */
export const finals: Cards<"finals"> = [
  {
    ...face("the-wind-eater", "sea-serpent", "The Wind Eater", "吞風巨蛇"),
    flavour: both("It is coiled around the sky, holding its breath.", "牠盤住整片天空，憋著一口氣。"),
    steps: [
      { at: ["peak", "forest"], tasks: [{ do: "fight", combat: 18, kind: "beast", perRival: 1 }] },
      { at: ["peak", "forest"], tasks: [{ do: "fight", combat: 18, kind: "beast", perRival: 1 }] },
      { at: ["peak", "forest"], tasks: [{ do: "fight", combat: 18, kind: "beast", perRival: 1 }] },
    ],
    keepsProgress: true,
    crisis: 6,
    crisisTasks: [{ do: "fight", combat: 18, kind: "beast", perRival: 2 }],
  },
  {
    ...face("chase-the-dawn", "sunrise", "Chase the Dawn", "追上黎明"),
    flavour: both("A new wind is born each sunrise. Be there.", "每次日出都有一陣新風誕生，你得在場。"),
    steps: [
      { at: ["peak", "shrine"], tasks: [{ do: "check", over: 14 }] },
      { at: ["peak", "shrine"], tasks: [{ do: "check", over: 14 }] },
      { at: ["peak", "shrine"], tasks: [{ do: "check", over: 13, perRival: 1 }] },
    ],
    keepsProgress: true,
    crisis: 6,
    crisisTasks: [{ do: "check", over: 14, perRival: 1 }],
  },
  {
    ...face("restart-the-sky", "big-gear", "Restart the Sky", "重啟天空"),
    flavour: both("The engine wants fuel, parts, and a very hard kick.", "這具引擎需要燃料、零件，還有狠狠的一腳。"),
    steps: [
      { at: ["ruin", "port"], tasks: [{ do: "pay", count: 3 }] },
      { at: ["ruin", "port"], tasks: [{ do: "pay", count: 3 }] },
      {
        at: ["ruin", "port"],
        tasks: [
          { do: "pay", count: 1 },
          { do: "fight", combat: 16, kind: "machine", perRival: 1 },
        ],
      },
    ],
    keepsProgress: true,
    crisis: 6,
    crisisTasks: [
      { do: "pay", count: 1 },
      { do: "fight", combat: 16, kind: "machine", perRival: 2 },
    ],
  },
  {
    ...face("the-still-king", "throne-king", "The Still King", "寂靜之王"),
    flavour: both("He only wanted a moment’s quiet.", "他只不過想要片刻安靜。"),
    steps: [
      {
        at: ["shrine", "ruin"],
        tasks: [
          { do: "check", over: 11 },
          { do: "fight", combat: 16, kind: "spirit", perRival: 1 },
        ],
      },
      {
        at: ["shrine", "ruin"],
        tasks: [
          { do: "check", over: 11 },
          { do: "fight", combat: 16, kind: "spirit", perRival: 1 },
        ],
      },
      {
        at: ["shrine", "ruin"],
        tasks: [
          { do: "check", over: 11 },
          { do: "fight", combat: 16, kind: "spirit", perRival: 1 },
        ],
      },
    ],
    keepsProgress: true,
    crisis: 6,
    crisisTasks: [
      { do: "check", over: 11 },
      { do: "fight", combat: 17, kind: "spirit", perRival: 1 },
    ],
  },
];

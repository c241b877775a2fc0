import { both, type Cards, combat, draw, face, speed } from "../writing";

/** About half are welcome. Most of the rest leave the party a choice or a check. */
export const events: Cards<"encounters"> = [
  {
    ...face("floating-crate", "wooden-crate", "Floating Crate", "漂浮貨箱"),
    flavour: both("It has hung just here since the day of the calm.", "風停那天起，它就一直懸在這裡。"),
    form: "event",
    level: 1,
    copies: 2,
    effects: [draw(1)],
  },
  {
    ...face("castaway", "bindle", "Castaway", "落難旅人"),
    flavour: both("“Going anywhere? Anywhere will do.”", "「你們要去哪？去哪都行。」"),
    form: "event",
    level: 1,
    copies: 2,
    effects: [{ do: "if", when: { is: "partyAtMost", size: 1 }, effects: [{ do: "recruit" }], otherwise: [speed(1)] }],
  },
  {
    ...face("hot-spring", "hot-surface", "Hot Spring", "溫泉"),
    flavour: both("The end of the world can wait an hour.", "世界末日可以再等一個鐘頭。"),
    form: "event",
    level: 1,
    effects: [{ do: "ready", which: "all" }, combat(1)],
  },
  {
    ...face("stale-air", "sleepy", "Stale Air", "悶濁空氣"),
    flavour: both("Everyone has breathed it already.", "這口氣大家都吸過了。"),
    form: "event",
    level: 1,
    copies: 2,
    effects: [{ do: "exhaust", which: "one" }],
  },
  {
    ...face("tinkers-raft", "raft", "Tinker’s Raft", "貨郎木筏"),
    flavour: both("The price is fixed, unless you know how to ask.", "不二價，除非你懂得怎麼開口。"),
    form: "event",
    level: 1,
    effects: [{ do: "if", when: { is: "skilled", skill: "trickery" }, effects: [draw(2)], otherwise: [draw(1)] }],
  },
  {
    ...face("rotten-rope", "rope-bridge", "Rotten Rope", "朽繩"),
    flavour: both("Do not look down. Do not dawdle, either.", "別往下看，也別慢吞吞。"),
    form: "event",
    level: 1,
    effects: [{ do: "check", over: 5, fail: [{ do: "expel" }] }],
  },
  {
    ...face("alms-bowl", "bowl-of-rice", "Alms Bowl", "結緣缽"),
    flavour: both("Take according to your need.", "需要多少，就拿多少。"),
    form: "event",
    level: 1,
    effects: [{ do: "if", when: { is: "behind" }, effects: [draw(2)], otherwise: [combat(1)] }],
  },
  {
    ...face("sudden-drop", "falling", "Sudden Drop", "島身驟沉"),
    flavour: both("The island loses a hundred feet, and you your lunch.", "島掉了一百尺，你的午餐也掉了。"),
    form: "event",
    level: 2,
    effects: [{ do: "choose", branches: [[{ do: "discard", count: 1 }], [{ do: "exhaust", which: "all" }]] }],
  },
  {
    ...face("updraught", "windy-stripes", "Updraught", "上升氣流"),
    flavour: both("Quick, before it notices.", "快，趁它還沒發現。"),
    form: "event",
    level: 2,
    effects: [{ do: "choose", branches: [[speed(2)], [draw(1)]] }],
  },
  {
    ...face("standing-fog", "fog", "Standing Fog", "不散的霧"),
    flavour: both("It has been Tuesday in here for months.", "霧裡頭，已經連過好幾個月的星期二。"),
    form: "event",
    level: 2,
    effects: [{ do: "check", over: 8, fail: [{ do: "loseTurn" }] }],
  },
  {
    ...face("ghost-ship", "shooner-sailboat", "Ghost Ship", "幽靈船"),
    flavour: both("Its sails are full.", "它的帆是鼓的。"),
    form: "event",
    level: 2,
    effects: [
      {
        do: "roll",
        results: [
          { upTo: 2, effects: [{ do: "fight", combat: 8, kind: "spirit" }] },
          { upTo: 6, effects: [draw(2)] },
        ],
      },
    ],
  },
  {
    ...face("loud-sneeze", "screaming", "Loud Sneeze", "一個大噴嚏"),
    flavour: both("In this quiet, it carries for miles.", "這麼安靜，幾里外都聽得見。"),
    form: "event",
    level: 2,
    effects: [{ do: "encounters", count: 2 }],
  },
  {
    ...face("crumbling-edge", "falling-rocks", "Crumbling Edge", "島緣崩落"),
    flavour: both("The map says there is more island here.", "地圖上說，這裡應該還有地。"),
    form: "event",
    level: 3,
    effects: [
      {
        do: "check",
        over: 9,
        fail: [{ do: "choose", branches: [[{ do: "kill", which: "one" }], [{ do: "move", to: "chosen" }]] }],
      },
    ],
  },
  {
    ...face("whale-song", "sperm-whale", "Whale Song", "鯨歌"),
    flavour: both("They remember the tune of the wind.", "牠們還記得風的旋律。"),
    form: "event",
    level: 3,
    effects: [combat(2), speed(2)],
  },
  {
    ...face("royal-wreck", "open-treasure-chest", "Royal Wreck", "王室沉船"),
    flavour: both("It was the gold that brought her down.", "就是這些黃金把船壓沉的。"),
    form: "event",
    level: 3,
    effects: [draw(3)],
  },
];

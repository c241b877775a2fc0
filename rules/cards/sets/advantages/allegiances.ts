import { both, type Cards, combat, draw, face } from "../writing";

/** Organizations help a party to travel and gather, and factions help it to fight. */
export const allegiances: Cards<"advantages"> = [
  {
    ...face("oarsmens-union", "paddles", "Oarsmen’s Union", "槳手工會"),
    flavour: both("Suddenly the most important people in the sky.", "一夕之間，他們成了天上最要緊的人。"),
    form: "organization",
    type: "plot",
    copies: 2,
    passives: [{ stat: "speed", amount: 2 }],
  },
  {
    ...face("salvage-guild", "pulley-hook", "Salvage Guild", "打撈公會"),
    flavour: both("Finders keepers, less ten per cent.", "誰撿到歸誰，公會抽一成。"),
    form: "organization",
    type: "plot",
    passives: [
      { stat: "draw", amount: 1 },
      { stat: "handLimit", amount: 1 },
    ],
  },
  {
    ...face("weather-office", "windsock", "Weather Office", "氣象局"),
    flavour: both("Three hundred correct forecasts in a row.", "已連續三百天預報準確。"),
    form: "organization",
    type: "plot",
    passives: [
      { stat: "combat", amount: 1, when: { is: "attempting" } },
      { stat: "speed", amount: 1, when: { is: "attempting" } },
    ],
  },
  {
    ...face("the-red-sails", "galleon", "The Red Sails", "紅帆幫"),
    flavour: both("What is yours is cargo.", "你的東西，就是我們的貨。"),
    form: "faction",
    type: "plot",
    passives: [{ stat: "speed", amount: 1 }],
    abilities: [{ timing: "combat", when: { is: "fightingParty", as: "attacker" }, effects: [combat(2), draw(1)] }],
  },
  {
    ...face("the-low-isles", "uprising", "The Low Isles", "低島同盟"),
    flavour: both("Those nearest the bottom row hardest.", "離谷底最近的人，划得最賣力。"),
    form: "faction",
    type: "plot",
    passives: [
      { stat: "combat", amount: 3, when: { is: "behind" } },
      { stat: "speed", amount: 2, when: { is: "behind" } },
    ],
  },
  {
    ...face("the-sky-watch", "watchtower", "The Sky Watch", "巡空衛隊"),
    flavour: both("Still on patrol, though now on foot.", "照常巡邏，只是改用走的。"),
    form: "faction",
    type: "plot",
    copies: 2,
    passives: [{ stat: "combat", amount: 1, when: { is: "fightingCreature" } }],
  },
];

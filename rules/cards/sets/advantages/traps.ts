import { both, type Cards, draw, face } from "../writing";

/** One trap is a gift, so that a face-down card is a question and not just a wall. */
export const traps: Cards<"advantages"> = [
  {
    ...face("cargo-snare", "box-trap", "Cargo Snare", "吊貨網"),
    flavour: both("This way up.", "此面朝上。"),
    form: "trap",
    type: "plot",
    effects: [{ do: "check", over: 11, fail: [{ do: "loseTurn" }] }],
  },
  {
    ...face("sawn-planks", "hand-saw", "Sawn Planks", "鋸過的木板"),
    flavour: both("The last step is a long one.", "最後一階特別長。"),
    form: "trap",
    type: "trickery",
    effects: [{ do: "expel" }],
  },
  {
    ...face("hornet-jar", "wasp-sting", "Hornet Jar", "蜂罐"),
    flavour: both("Shaken well before use.", "使用前已搖勻。"),
    form: "trap",
    type: "plot",
    effects: [{ do: "fight", combat: 11, kind: "beast" }],
  },
  {
    ...face("leaden-rune", "weight-crush", "Leaden Rune", "鉛之符"),
    flavour: both("The mighty feel it most.", "越強壯的人，越覺得沉。"),
    form: "trap",
    type: "magic",
    effects: [{ do: "nullify", which: "strongest" }],
  },
  {
    ...face("magpie-lure", "raven", "Magpie Lure", "誘鵲餌"),
    flavour: both("They came for the seed and stayed for the silver.", "牠們為穀子而來，叼著銀子而去。"),
    form: "trap",
    type: "trickery",
    effects: [{ do: "discard", count: 2, random: true }],
  },
  {
    ...face("buried-stash", "locked-chest", "Buried Stash", "私藏補給"),
    flavour: both("The skull on the lid is only paint.", "蓋子上的骷髏只是畫的。"),
    form: "trap",
    type: "plot",
    copies: 2,
    effects: [draw(3)],
  },
];

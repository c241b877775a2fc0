import { describe, expect, test } from "vitest";
import { viewFor } from "../index";
import { duel, meeting, scene } from "../testing/scene";
import * as cards from "../testing/test-cards";
import { chooseOptions } from ".";

const { answer, area, character, coin, creature, crypt, foe, grove, inRuins, instant, knight, market, marsh } = cards;
const { mission, monk, ogre, porter, rat, scout, squire, strike, titan, wolf } = cards;

/** Lets the bot answer for a seat, and gives what it picked. */
function botPicks(table, seat = 0) {
  table.look();
  const view = viewFor(table.set, table.state, seat);
  const optionIds = chooseOptions(table.set, view, () => 0);
  const send = () => table.send({ seat, promptId: view.prompt.id, optionIds });
  return { id: optionIds.join(), send };
}

const pick = (table, seat = 0) => botPicks(table, seat).id;
const champion = character("champion", { combat: 12, speed: 1 });

describe("movement and rewards", () => {
  test("goes where it can recruit, unless a guardian would beat it", () => {
    const layout = { turn: "movement", areas: [marsh, grove] };
    expect(pick(scene(layout))).toBe(`move:${grove}`);
    const dragon = creature("dragon", 20);
    const guarded = { ...layout, ana: { party: [squire, porter] }, guardians: { [grove]: dragon }, faceUp: [grove] };
    expect(pick(scene(guarded))).not.toBe(`move:${grove}`);
  });

  test("tries a mission only at good odds", () => {
    const hunt = mission("hunt", { steps: [inRuins(foe(11))] });
    const at = (party) => scene({ turn: "exploration", ana: { in: crypt, party, missions: [hunt] }, dice: [1] });
    expect(pick(at([champion]))).toBe(`attempt:${hunt}`);
    expect(pick(at([knight]))).toBe("pass");
  });

  test("takes a legend rather than an ordinary recruit", () => {
    const ana = { in: grove, party: [knight, monk, scout], hand: [coin] };
    const decks = { legend: [titan], character: [squire] };
    expect(pick(scene({ turn: "exploration", ana, decks, dice: [1] }))).toBe("legend");
  });

  test("reveals the final mission only when it is ready for it", () => {
    const sprinter = character("sprinter", { combat: 20, speed: 20 });
    const final = cards.finalMission("ordeal", { steps: Array(4).fill(inRuins(foe(15))) });
    const at = (party) => scene({ turn: "reset", final, ana: { party, completed: [cards.errand] } });
    expect(pick(at([sprinter]))).toBe("reveal");
    expect(pick(at([squire]))).toBe("pass");
  });
});

describe("fights and moments", () => {
  const perilous = area("perilous", { rewards: { recruit: true } });
  const ana = (hand) => ({ in: perilous, party: [knight, squire], hand });

  test("plays a combat card only when it improves the odds", () => {
    expect(pick(meeting([ogre], { ana: ana([strike]) }))).toBe(`play:${strike}`);
    expect(pick(meeting([rat], { ana: ana([strike]) }))).toBe("pass");
  });

  test("rerolls a losing die, and not a winning one", () => {
    const retry = answer("retry", { on: "roll", of: "fight" }, [{ do: "reroll", die: "own" }]);
    expect(pick(meeting([wolf], { ana: ana([retry]), dice: [1, 5] }))).toBe(`play:${retry}`);
    expect(pick(meeting([wolf], { ana: ana([retry]), dice: [3, 5] }))).toBe("pass");
  });

  test("escapes a creature that would beat it, and not one that it would beat", () => {
    const flee = answer("flee", "encounter", [cards.ESCAPE]);
    expect(pick(meeting([ogre], { ana: ana([flee]) }))).toBe(`play:${flee}`);
    expect(pick(meeting([rat], { ana: ana([flee]) }))).toBe("pass");
  });

  test("gives up its weakest character, and rescues only its own", () => {
    expect(pick(meeting([ogre], { ana: ana([]), dice: [1, 6] }))).toBe(`pickCard:${squire}`);
    const save = answer("save", "death", [{ do: "rescue" }]);
    const table = meeting([ogre], { ana: ana([save]), bo: { hand: [save] }, dice: [1, 6] });
    botPicks(table).send();
    expect([pick(table, 0), pick(table, 1)]).toEqual([`play:${save}`, "pass"]);
  });

  test("cancels the card that would lose it a fight", () => {
    const smash = instant("smash", "combat", [cards.combat(6)]);
    const table = duel({ ana: { in: grove, hand: [smash] }, bo: { in: grove, hand: [cards.counter] } });
    table.ana.plays(smash);
    expect(pick(table, 1)).toBe(`play:${cards.counter}`);
  });
});

describe("rivals", () => {
  test("attacks a weaker rival with something to lose, and not a stronger one", () => {
    const against = (own, theirs) =>
      scene({
        turn: "interaction",
        ana: { in: grove, party: [own] },
        bo: { in: grove, party: [theirs], hand: [coin] },
      });
    expect(pick(against(champion, squire))).toBe("attack:1");
    expect(pick(against(squire, champion))).toBe("pass");
  });

  test("lays a helpful trap where it is going and its rival need not", () => {
    const cache = cards.trap("cache", [{ do: "draw", count: 3 }]);
    const inn = area("inn", { rewards: { recruit: true } });
    const bo = { party: [knight, monk, scout, squire] };
    const table = scene({
      turn: "reset",
      areas: [area("well", { rewards: { advantages: 2 } }), inn],
      ana: { hand: [cache] },
      bo,
    });
    botPicks(table).send();
    expect(pick(table)).toBe(`pickArea:${inn}`);
  });

  test("trades a card that only its partner can use, and the partner accepts", () => {
    const palm = instant("palm", "combat", [cards.combat(4)], { type: "ki" });
    const crowd = ["first", "second", "third", "fourth"].map((name) => cards.legend(name));
    const table = scene({
      turn: "interaction",
      ana: { in: market, party: crowd, hand: [palm] },
      bo: { in: area("bazaar", { trade: true }), party: [monk], hand: [coin] },
    });
    const picks = [0, 0, 0, 0, 1].map((seat) => {
      const { id, send } = botPicks(table, seat);
      send();
      return id;
    });
    expect(picks).toEqual(["trade:1", `give:${palm}`, "request", "send", "accept"]);
  });

  test("declines to give a good character for a poor one", () => {
    const table = scene({
      turn: "interaction",
      ana: { in: market, party: [squire] },
      bo: { in: market, party: [knight] },
    });
    for (const id of ["trade:1", `give:${squire}`, `request:${knight}`, "send"]) {
      table.send({ seat: 0, promptId: table.look()[0].id, optionIds: [id] });
    }
    expect(pick(table, 1)).toBe("pass");
  });
});

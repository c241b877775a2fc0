import type { Definitions } from "./terms";

function skill(name: string): string {
  return `A skill. To play a ${name} card, exhaust one of your ready characters who has it.`;
}

function staysInPlay(name: string): string {
  return `Play it in Reset and it stays with you. You can have one ${name}, so a new one replaces the old.`;
}

export const english: Definitions = {
  character: ["Character", "A member of a party. A party holds up to four."],
  legend: [
    "Legend",
    "A stronger character. With three ordinary characters, you may discard an advantage to recruit a legend. It cannot be traded or dismissed.",
  ],
  area: ["Area", "A place to move to. Explore it each round, and take one of its rewards if you are still there."],
  mission: ["Mission", "Your own goal, secret until you try it. Complete one, and you may try the final mission."],
  final: ["Final mission", "The first to complete it wins the game. You need a completed mission to try it."],
  advantage: ["Advantage", "A card that you keep in hand until you play it. A hand normally holds five."],
  creature: [
    "Creature",
    "An encounter that you fight. You win ties. Lose and you are expelled; lose by 5 or more and a character dies too.",
  ],
  event: ["Event", "An encounter with no fight of its own. Do what it says, then discard it."],
  combatStat: [
    "Combat",
    "Strength in a fight. A party adds up its characters’. Each side adds a die, and the higher total wins.",
  ],
  speedStat: [
    "Speed",
    "A party adds up its characters’. The fastest party goes first, and passes Speed checks more easily.",
  ],
  level: ["Level", "Danger, from 1 to 3. An encounter has no effect in an area of a lower level than its own."],
  dieTable: ["Die table", "Roll one die to explore, and the bar shows what you meet. A wider part is more likely."],
  trade: ["Trade", "Two parties can swap cards when each is in an area with this symbol, even different areas."],
  drawReward: ["Draw", "A reward: draw that many advantages, or until your hand is full."],
  missionReward: ["Mission reward", "As your reward, try a mission that names this kind of area."],
  exhaust: [
    "Exhaust",
    "Until next round, the character cannot activate abilities or pay for cards. Its Combat and Speed still count.",
  ],
  ready: ["Ready", "The character is no longer exhausted, and can be used again. All are readied as a round begins."],
  nullify: [
    "Nullify",
    "Until next round, the character has no abilities, pays for nothing, and adds no Combat or Speed.",
  ],
  expel: ["Expel", "The party is thrown out of its area, so it takes no reward there. It can move again next round."],
  loseTurn: [
    "Lose your turn",
    "The party stays where it is, and does not act again until next round. It can still defend itself and interrupt.",
  ],
  escape: ["Escape", "The fight ends with no winner. A party that escapes a guardian stays outside the area."],
  cancel: ["Cancel", "The card or ability does nothing. Whatever was paid for it stays paid."],
  recruit: ["Recruit", "Draw a new character into your party, if it has fewer than four."],
  rest: ["Rest", "Leave your area and explore nothing this round. Next round you have +2 Combat and +2 Speed."],
  seek: ["Seek", "Bring a new area into play and enter it, facing its guardian. Only one player can seek each round."],
  guardian: [
    "Guardian",
    "An encounter that waits on an area, face down at first. Whoever enters faces it, and a creature stays until it is beaten.",
  ],
  speedCheck: ["Speed check", "Add one die to your party’s Speed. You must beat the number: a tie fails."],
  trap: [
    "Trap",
    "Lay it face down on an area in Reset. When Movement ends it springs on every party there, yours included.",
  ],
  organization: ["Organization", staysInPlay("organization")],
  faction: ["Faction", staysInPlay("faction")],
  crisis: [
    "Crisis",
    "The countdown that starts when the final mission is revealed. At zero, each player with a completed mission gets one last, harder try. If none succeeds, everybody loses.",
  ],
  plot: ["Plot", "It costs nothing to play, and needs no skill."],
  magic: ["Magic", skill("magic")],
  trickery: ["Trickery", skill("trickery")],
  ki: ["Ki", skill("ki")],
  reset: ["Reset", "Use it on your turn in Reset, the first phase of a round."],
  movement: ["Movement", "Use it on your turn in Movement, before you move, seek or rest."],
  combat: ["Combat timing", "Use it in a fight of your own, before the dice are rolled."],
  interruption: [
    "Interruption",
    "Use it at the moment that it names, even on a rival’s turn. You are asked when the moment comes.",
  ],
  specialResult: ["Special result", "When exploring rolls this, follow the area’s own text."],
  specialReward: ["EX reward", "A reward that only this area offers. Its text says what you get."],
  bonus: ["Bonus", "Yours for the rest of the game, once you complete the mission."],
};

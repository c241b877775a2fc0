import { loadCardSet } from "../../../rules";
import { shortSet } from "../../../rules/testing/short-set";
import { asSuggested, FILE, offerTo } from "../../orders/testing/orders";
import { ACT, glance, VIEW } from "../../testing/games";
import type { Site } from "../../testing/site";
import { Visitor } from "../../testing/visitor";

const TABLE = VIEW.slice(VIEW.indexOf("table {"));
const LINE = "index moment type round isOrder text parts { text card seat } seat card area die check { die }";
const FIELDS = {
  outline: "length canChooseKnowledge rounds { round moment }",
  moments: (from, first) => `moments(from: ${from}, first: ${first}) { number ${TABLE} }`,
  log: (upTo, last) => `log(upTo: ${upTo}, last: ${last}) { ${LINE} }`,
};

/** `source` is a game's `id` with any knowledge, or a spectator's `code`. */
async function read(visitor: Visitor, { id, code, ...source }, fields: string) {
  const knowledge = `seat: ${source.seat ?? null}, everything: ${source.everything ?? null}`;
  const root = code ? `watchedGame(code: "${code}") { replay` : `game(id: "${id}") { replay(${knowledge})`;
  return (await visitor.get(`{ ${root} { ${fields} } } }`)).replay;
}

export const ofReplay = async (visitor: Visitor, source, field: "moments" | "log", at: number, count: number) =>
  (await read(visitor, source, FIELDS[field](at, count)))[field];

/** A whole replay, read in pages that begin at no particular place. */
export async function replayOf(visitor: Visitor, source) {
  const replay = { ...(await read(visitor, source, FIELDS.outline)), moments: [], log: [] };
  for (let from = 1; from <= replay.length; from += 37) {
    const upTo = Math.min(from + 36, replay.length);
    const page = await read(visitor, source, `${FIELDS.moments(from, 37)} ${FIELDS.log(upTo, upTo - from + 1)}`);
    replay.moments.push(...page.moments);
    replay.log.push(...page.log);
  }
  return replay;
}

export async function spectatorOf(site: Site, host: Visitor, id: string) {
  await host.get("mutation($id: ID!) { setSpectatorLink(gameId: $id, on: true) { __typename } }", { id });
  const game = await site.db.query.games.findFirst({ where: (games, { eq }) => eq(games.id, id) });
  return { visitor: new Visitor(site), code: game!.spectatorCode };
}

const BUSY = ["REVEAL", "ATTEMPT", "ATTACK", "STEAL", "EXPLORE", "MOVE", "PASS"];

/** Heads for the end of the game, with traps, fights and thefts on the way. */
function busyAnswer(gameId: string, { id, min, options }) {
  const traps = options.filter((option) => option.kind === "PLAY" && option.id.includes("rake"));
  const liked = [...traps, ...BUSY.flatMap((kind) => options.filter((option) => option.kind === kind)), ...options];
  return { gameId, promptId: id, optionIds: [...new Set(liked)].slice(0, Math.max(min, 1)).map((option) => option.id) };
}

/**
 * Plays a game out, and gives what each seat and then the spectator saw of it: the last table at each moment, and the
 * log as it was before the end. In round 2 the second seat files a plan, which gives it notes, and `midway` is called.
 */
export async function playWatched(players: Visitor[], spectator, id: string, midway: () => Promise<void>) {
  const fields = `status ${TABLE} log(last: 1000) { nodes { ${LINE} } }`;
  const looks = [
    ...players.map((player) => () => player.get(`{ game(id: "${id}") { ${fields} } }`)),
    () => spectator.visitor.get(`{ watchedGame(code: "${spectator.code}") { ${fields} } }`),
  ];
  const seen = looks.map(() => ({ tables: new Map(), log: [] }));
  async function look() {
    const games = await Promise.all(looks.map((each) => each()));
    for (const [viewer, { status, table, log }] of games.entries()) {
      seen[viewer].tables.set(log.nodes.at(-1).moment, table);
      if (status === "PLAYING") seen[viewer].log = log.nodes;
    }
    return games;
  }
  let pending: typeof midway | null = midway;
  for (let turn = 0; ; turn++) {
    const player = players[turn % players.length];
    const { prompt, status } = await glance(player, id);
    if (status !== "PLAYING") return seen;
    if (!prompt) continue;
    await player.get(ACT, { input: busyAnswer(id, prompt) });
    const games = await look();
    const offer = pending && games[0].table.round >= 2 && (await offerTo(players[1], id));
    if (!offer) continue;
    await players[1].get(FILE, asSuggested(id, offer));
    await look();
    await pending?.();
    pending = null;
  }
}

/** The short set, with enough traps that some are laid in any game. */
export const trappySet = loadCardSet({
  ...shortSet.data,
  advantages: shortSet.data.advantages.map((card) => (card.id === "rake" ? { ...card, copies: 12 } : card)),
});

/** The short set with every card renamed, its characters weakened, and its trap taken out. */
export function changedSet() {
  const data = JSON.parse(JSON.stringify(shortSet.data), (_key, value) =>
    value?.icon
      ? { ...value, name: { en: `Other ${value.name.en}`, "zh-Hant": `別的${value.name["zh-Hant"]}` } }
      : value,
  );
  for (const character of data.characters) character.combat = 2;
  return loadCardSet({ ...data, advantages: data.advantages.filter(({ id }) => id !== "rake") });
}

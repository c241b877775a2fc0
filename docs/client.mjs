// Plays one game of Anima Table with an API token. It needs Node 20 or later, and no packages.
//
//   ANIMA_TOKEN=anima_… node docs/client.mjs SITE           starts a game against a bot
//   ANIMA_TOKEN=anima_… node docs/client.mjs INVITE_LINK    joins a friend's game
//   ANIMA_TOKEN=anima_… node docs/client.mjs GAME_LINK      goes on with one of your own
import { setTimeout as sleep } from "node:timers/promises";

const address = new URL(process.argv[2] ?? "http://localhost:3000");
const GAME = "id status winner { name } prompt { id text min defaultOptionIds options { id kind label } }";
/** The kinds of option that lead towards the end of the game, best first. */
const WANTED = ["REVEAL", "ATTEMPT", "EXPLORE", "MOVE"];

/** Gives the value of the operation's one field. */
async function ask(query, variables) {
  const response = await fetch(new URL("/graphql", address), {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${process.env.ANIMA_TOKEN ?? ""}` },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  if (errors) throw Object.assign(new Error(errors[0].message), { code: errors[0].extensions.code });
  return Object.values(data)[0];
}

const read = (id) => ask(`query ($id: ID!) { game(id: $id) { ${GAME} } }`, { id });

function sitDown() {
  const [, page, key] = address.pathname.split("/");
  if (page === "games") return read(key);
  if (page === "join") return ask(`mutation ($key: String!) { joinGame(code: $key) { ${GAME} } }`, { key });
  return ask(`mutation { createGame(input: { seats: 2, bots: 1, start: true }) { ${GAME} } }`);
}

/** Your strategy goes here. Any `min` to `max` of the options are legal, and the default is safe. */
function choose({ min, options, defaultOptionIds }) {
  const best = WANTED.map((wanted) => options.filter(({ kind }) => kind === wanted)).find(({ length }) => length > 0);
  return best && min <= 1 ? [best[Math.floor(Math.random() * best.length)].id] : defaultOptionIds;
}

async function answer({ id, prompt }) {
  const optionIds = choose(prompt);
  const labels = prompt.options.filter((option) => optionIds.includes(option.id)).map(({ label }) => label);
  console.log(`${prompt.text} → ${labels.join(", ") || "nothing"}`);
  const input = { gameId: id, promptId: prompt.id, optionIds };
  return ask(`mutation ($input: ActInput!) { act(input: $input) { ${GAME} } }`, { input }).catch((error) => {
    // The prompt timed out or was answered elsewhere, or the game is paused.
    if (error.code === "STALE_PROMPT" || error.code === "CONFLICT") return sleep(1000).then(() => read(id));
    throw error;
  });
}

try {
  let game = await sitDown();
  console.log(`Playing ${new URL(`/games/${game.id}`, address)}`);
  // Bots answer at once and people take hours, so it looks less often the longer it has waited.
  for (let waitMs = 25; game.status === "OPEN" || game.status === "PLAYING"; ) {
    waitMs = game.prompt ? 25 : Math.min(waitMs * 2, 5000);
    game = await (game.prompt ? answer(game) : sleep(waitMs, game.id).then(read));
  }
  console.log(game.status === "FINISHED" ? `Game over: ${game.winner?.name ?? "nobody"} won.` : "Game cancelled.");
} catch (error) {
  console.error(`${error.code ?? error.cause?.code ?? "Failed"}: ${error.message}`);
  process.exitCode = 1;
}

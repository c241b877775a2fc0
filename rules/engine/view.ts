import type { CardSet } from "../cards/card-set";
import { openPrompt, openQuestion } from "./asking";
import { cloneFrame } from "./clone";
import type { Frame } from "./frame";
import { Game } from "./game";
import { hiddenTable, openTable, seatSecrets } from "./layers";
import type { Prompt, Question } from "./prompt";
import type { Deciding, GameState, PublicParty, PublicState, Seat } from "./state";
import { seesEverything, type Table, type Viewer } from "./table";

/** All that a viewer may know. Each part is copied from a list of what may be seen. */
export interface View {
  viewer: Viewer;
  table: Table;
  prompt: Prompt | null;
  /** Who the game openly waits on. Empty while it waits for responses. */
  waitingOn: Seat[];
  /** What a bot needs beside the table to imagine the game. Never stored, and never sent to a player. */
  engine: { state: PublicState; parties: PublicParty[]; stack: Frame[]; deciding: Deciding | null };
}

/** Being waited on here would tell that a seat holds something to play, and a pass is never shown (R10.4). */
export function isPrivateWait(state: GameState): boolean {
  const kind: Question["kind"] | undefined = openQuestion(state)?.question.kind;
  return kind === "moment" || kind === "saveArea" || kind === "fight";
}

export function tableFor(set: CardSet, state: GameState, viewer: Viewer): Table {
  const all = seesEverything(viewer, state.phase);
  return {
    open: openTable(new Game(set, state)),
    secrets: state.parties.map((_, seat) => (all || seat === viewer ? seatSecrets(state, seat) : null)),
    hidden: all ? hiddenTable(state) : null,
  };
}

export function publicState(state: PublicState): PublicState {
  const { round, phase, order, turn, discards, fresh, castoffs, sought, used, crisisRound, resigned, winner } = state;
  return { round, phase, order, turn, discards, fresh, castoffs, sought, used, crisisRound, resigned, winner };
}

export function publicParty(party: PublicParty): PublicParty {
  const { area, exits, characters, missions, organization, faction, boosts, lostTurn, drewWith } = party;
  return { area, exits, characters, missions, organization, faction, boosts, lostTurn, drewWith };
}

export function viewFor(set: CardSet, state: GameState, viewer: Viewer): View {
  const game = new Game(set, state);
  const own = typeof viewer === "number" ? game.party(viewer) : null;
  const asked = isPrivateWait(state) ? [] : (openQuestion(state)?.seats ?? []);
  return {
    viewer,
    table: tableFor(set, state, viewer),
    prompt: typeof viewer === "number" ? openPrompt(game, viewer) : null,
    waitingOn: asked.filter((seat) => !game.party(seat).sealed),
    engine: {
      state: publicState(state),
      parties: state.parties.map(publicParty),
      stack: state.stack.map(cloneFrame),
      deciding: own && { asked: own.asked, draft: own.draft, sealed: own.sealed },
    },
  };
}

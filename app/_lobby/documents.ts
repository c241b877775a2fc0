import { type FragmentOf, graphql } from "../_api/graphql";
import { BankFields } from "../_clocks/documents";

const LobbyFields = graphql(
  `fragment LobbyFields on Game {
    id status version inviteCode inviteUrl seatCount customSetName startedAt
    clock { ...BankFields }
    seats { index name isYou isBot botLevel isHost }
    rematchPlayers { playerId name answer }
  }`,
  [BankFields],
);

export type LobbyGame = FragmentOf<typeof LobbyFields>;

export const LobbyQuery = graphql(`query Lobby($id: ID!) { game(id: $id) { ...LobbyFields } }`, [LobbyFields]);

export const LobbyChanged = graphql(
  `subscription LobbyChanged($gameId: ID!) { game: gameChanged(gameId: $gameId) { ...LobbyFields } }`,
  [LobbyFields],
);

export const StartGame = graphql(
  `mutation StartGame($gameId: ID!) { game: startGame(gameId: $gameId) { ...LobbyFields } }`,
  [LobbyFields],
);

export const CancelGame = graphql(
  `mutation CancelGame($gameId: ID!) { game: cancelGame(gameId: $gameId) { ...LobbyFields } }`,
  [LobbyFields],
);

export const RenewInvite = graphql(
  `mutation RenewInvite($gameId: ID!) { game: renewInvite(gameId: $gameId) { ...LobbyFields } }`,
  [LobbyFields],
);

export const AddBot = graphql(
  `mutation AddBot($gameId: ID!, $level: BotLevel!) { game: addBot(gameId: $gameId, level: $level) { ...LobbyFields } }`,
  [LobbyFields],
);

export const RemovePlayer = graphql(
  `mutation RemovePlayer($gameId: ID!, $seat: Int!) { game: removePlayer(gameId: $gameId, seat: $seat) { ...LobbyFields } }`,
  [LobbyFields],
);

export const ReleaseSeat = graphql(
  `mutation ReleaseSeat($gameId: ID!, $playerId: ID!) {
    game: releaseSeat(gameId: $gameId, playerId: $playerId) { ...LobbyFields }
  }`,
  [LobbyFields],
);

export const LeaveGame = graphql(`mutation LeaveGame($gameId: ID!) { leaveGame(gameId: $gameId) }`);

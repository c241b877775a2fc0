import { type GroupView, groupOfGame, type MemberView } from "../../history/groups";
import { GROUP_GAMES, GROUPS_LISTED, HEAD_TO_HEADS_LISTED } from "../../history/limits";
import { type HeadToHead, type ProfileView, viewProfile } from "../../history/profile";
import type { Tally } from "../../history/record";
import { builder } from "../builder";
import { viewerId } from "../context";
import { countRead } from "../reads";
import { GameType } from "./game";
import { PlayerType } from "./history";

const TallyType = builder.objectRef<Tally>("PlayerRecord").implement({
  description: "A player's wins and losses.",
  fields: (t) => ({
    games: t.exposeInt("games", { description: "Those won and those lost." }),
    won: t.exposeInt("won", { description: "Also those in which a bot covered their seat." }),
    lost: t.exposeInt("lost", { description: "Another seat won, everybody lost, or they resigned." }),
  }),
});

const HeadToHeadType = builder.objectRef<HeadToHead>("HeadToHead").implement({
  description: "The finished games that a profile's owner shared with one opponent, whoever else played.",
  fields: (t) => ({
    opponent: t.expose("opponent", { type: PlayerType, description: "On another's profile, this is the viewer." }),
    games: t.exposeInt("games", { description: "Those that neither won are included." }),
    wins: t.exposeInt("wins", { description: "How many the profile's owner won." }),
    opponentWins: t.exposeInt("opponentWins", { description: "How many the opponent won." }),
    lastEndedAt: t.expose("lastEndedAt", { type: "DateTime", description: "When the latest ended." }),
  }),
});

const MemberType = builder.objectRef<MemberView>("GroupMember").implement({
  description: "One person's line in a group's score.",
  fields: (t) => ({
    playerId: t.exposeID("playerId", { nullable: true, description: "For `profile`. Null for a deleted account." }),
    name: t.exposeString("name", { description: "A deleted player is named in the viewer's language." }),
    isYou: t.exposeBoolean("isYou", { description: "Whether it is the viewer." }),
    wins: t.exposeInt("wins", { description: "How many of the group's games they won." }),
  }),
});

const GroupScoreType = builder.objectRef<GroupView>("GroupScore").implement({
  description: "The finished games of exactly the same people, with or without bots. Only those people can see it.",
  fields: (t) => ({
    games: t.exposeInt("games", { description: "Those that a bot won, or nobody, are included." }),
    members: t.expose("members", { type: [MemberType], description: "Most wins first." }),
    lastEndedAt: t.expose("lastEndedAt", { type: "DateTime", description: "When the latest ended." }),
  }),
});

const ProfileType = builder.objectRef<ProfileView>("Profile").implement({
  description: "A player, to themselves or to an opponent. It names nobody from a game that the viewer was not in.",
  fields: (t) => ({
    player: t.expose("player", { type: PlayerType, description: "Its owner." }),
    isYou: t.exposeBoolean("isYou", { description: "Whether it is the viewer's own." }),
    record: t.field({
      description: "Of all the owner's games with at least one other person.",
      type: TallyType,
      resolve: async (profile) => (await profile.record()).withPeople,
    }),
    botRecord: t.field({
      description: "Of all the owner's games against bots alone.",
      type: TallyType,
      resolve: async (profile) => (await profile.record()).botsOnly,
    }),
    headToHead: t.field({
      description: `The owner gets their last ${HEAD_TO_HEADS_LISTED} opponents, latest first. An opponent gets only their own.`,
      type: [HeadToHeadType],
      resolve: (profile) => profile.headToHead(),
    }),
    groups: t.field({
      description: `The last ${GROUPS_LISTED} groups, of ${GROUP_GAMES} games or more, that hold both the owner and the viewer.`,
      type: [GroupScoreType],
      resolve: (profile, _args, { locale }) => profile.groups(locale),
    }),
  }),
});

builder.queryField("profile", (t) =>
  t.field({
    description: "The viewer's own, or that of somebody with whom they have started a game. Any other is NOT_FOUND.",
    type: ProfileType,
    args: { playerId: t.arg.id({ description: "From `me.id` or `Seat.playerId`." }) },
    resolve: (_root, { playerId }, context) => viewProfile(context.services.db, viewerId(context), playerId),
  }),
);

builder.objectField(GameType, "groupScore", (t) =>
  t.field({
    description: "Today's score of its people. Null with bots alone, or until they have finished a game together.",
    type: GroupScoreType,
    nullable: true,
    resolve({ id }, _args, context, info) {
      countRead("whole", info);
      return groupOfGame(context.services.db, viewerId(context), id, context.locale);
    },
  }),
);

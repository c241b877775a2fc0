import { type Invite, readInvite } from "../../games/invites";
import { customSetName } from "../../sets/card-sets";
import { builder } from "../builder";
import { ClockType } from "./clock-presets";
import { GameStatusType } from "./game";
import { SeatType } from "./seat";

const InviteType = builder.objectRef<Invite>("Invite").implement({
  description: "What anyone who holds a game's invite link may know of it.",
  fields: (t) => ({
    hostName: t.exposeString("hostName", { description: "Who is inviting." }),
    status: t.expose("status", { type: GameStatusType, description: "Only an open game can be joined." }),
    seatCount: t.exposeInt("seatCount", { description: "Seats at the table, empty ones included." }),
    seatsTaken: t.exposeInt("seatsTaken", { description: "By people and bots." }),
    seatsFree: t.exposeInt("seatsFree", {
      description: "Those that the viewer could take, and so not those that a rematch holds for others.",
    }),
    seats: t.expose("seats", { type: [SeatType], description: "Those seated, while the game is open." }),
    playerNames: t.stringList({
      description: "The names of those seated, while the game is open.",
      resolve: ({ seats }) => seats.map(({ name }) => name),
    }),
    customSetName: t.string({
      nullable: true,
      description: "The title of the game's card set. Null if that is the site's default set.",
      resolve: ({ cardSetId }, _args, { services, locale }) => customSetName(services, cardSetId, locale),
    }),
    clock: t.field({
      type: ClockType,
      description: "The clock that the game has.",
      resolve: ({ clock }) => ({ clock }),
    }),
    gameId: t.exposeID("gameId", { nullable: true, description: "Set only when the viewer is seated in the game." }),
  }),
});

builder.queryField("invite", (t) =>
  t.field({
    description:
      "What an invite link leads to. Needs no sign-in and uses nothing up. Null for an unknown or renewed code.",
    type: InviteType,
    nullable: true,
    args: { code: t.arg.string() },
    resolve: (_root, { code }, { services, user, locale }) => readInvite(services.db, code, user?.id, locale),
  }),
);

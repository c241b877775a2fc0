import { type Invite, readInvite } from "../../games/invites";
import { builder } from "../builder";
import { GameStatusType } from "./game";

const InviteType = builder.objectRef<Invite>("Invite").implement({
  description: "What anyone who holds a game's invite link may know of it.",
  fields: (t) => ({
    hostName: t.exposeString("hostName", { description: "Who is inviting." }),
    status: t.expose("status", { type: GameStatusType, description: "Only an open game can be joined." }),
    seatCount: t.exposeInt("seatCount", { description: "Seats at the table, empty ones included." }),
    seatsTaken: t.exposeInt("seatsTaken", { description: "By people and bots." }),
    playerNames: t.exposeStringList("playerNames", {
      description: "The names of those seated, while the game is open.",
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

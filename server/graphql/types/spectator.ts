import type { SpectatorView } from "../../spectators/view";
import { builder } from "../builder";

export const WatchedGameType = builder.objectRef<SpectatorView>("WatchedGame").implement({
  description: "A game as a spectator may know it: only what is public, even once it is over.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Never changes." }),
  }),
});

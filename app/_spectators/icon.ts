export const SPECTATOR_ICON = "binoculars";

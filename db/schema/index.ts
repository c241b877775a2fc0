export * from "./accounts";
export * from "./games";
export * from "./play";
export * from "./relations";
export * from "./site";
export * from "./waits";

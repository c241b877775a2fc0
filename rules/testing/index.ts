export { HEROES } from "./layout";
export * from "./scene";
export * from "./test-cards";

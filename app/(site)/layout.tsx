export { Shell as default } from "../_shell/shell";

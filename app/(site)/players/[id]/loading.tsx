export { Skeleton as default } from "../../../_ui/skeleton";

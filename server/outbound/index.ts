export { type AddressProblem, checkAddress } from "./address";
export { OutboundError, post, type Reply } from "./post";
export { retryAfterMs } from "./retry-after";

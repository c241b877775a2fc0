/** A reason why a host's command did nothing, in words that the host can act on. */
export class HostFailure extends Error {}

const CLOCK_FACE = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;

export function deviceZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** The name by which this browser knows a zone. Null for a zone that is newer than the browser. */
export function knownZone(timeZone: string): string | null {
  try {
    return Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return null;
  }
}

export function zoneLabel(timeZone: string): string {
  return timeZone.replaceAll("_", " ");
}

export function timeIn(timeZone: string | null, now: number): string | null {
  return timeZone && knownZone(timeZone) && new Date(now).toLocaleTimeString("en", { ...CLOCK_FACE, timeZone });
}

/** A time in the coming days, in the device's zone. `withZone` names that, for readers who are elsewhere. */
export function dayAndTime(time: string, locale: string, withZone = false): string {
  const timeZoneName = withZone ? "shortOffset" : undefined;
  return new Date(time).toLocaleString(locale, { weekday: "short", ...CLOCK_FACE, timeZoneName });
}

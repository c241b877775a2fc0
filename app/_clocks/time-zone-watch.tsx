"use client";

import { type ReactNode, useEffect } from "react";
import { useClient } from "urql";
import { graphql } from "../_api/graphql";
import { deviceZone } from "./zones";

const SuggestTimeZone = graphql(`
  mutation SuggestTimeZone($timeZone: String!) { suggestTimeZone(timeZone: $timeZone) { timeZone } }
`);

/** Gives an account its first time zone. The server keeps one that it has, and the settings page offers the change. */
export function TimeZoneWatch(): ReactNode {
  const client = useClient();
  useEffect(() => void client.mutation(SuggestTimeZone, { timeZone: deviceZone() }).toPromise(), [client]);
  return null;
}

import { query } from "../_api/server";
import { CardSetQuery } from "../_table/cards/documents";
import { pickSamples, type Samples } from "./samples";

/** From the site's default set. A page that only illustrates with them does without if the API fails. */
export async function loadSamples(): Promise<Samples> {
  const reply = await query(CardSetQuery, {}).catch(() => null);
  return pickSamples(reply?.cardSet?.cards ?? []);
}

/** Why the open prompt does not offer a card of the viewer's; null if it does, or if it is about no such cards. */
export function useUnplayable(_card: string): string | null {
  return null;
}

import { hash, type Options, verify } from "@node-rs/argon2";

/** What is left out is the library's default. A hash holds its own, so any hash can be checked. */
export type PasswordCost = Pick<Options, "memoryCost" | "timeCost">;

/** Argon2id. The password is normalised, because keyboards differ in how they compose the same letters. */
export function hashPassword(password: string, cost: PasswordCost): Promise<string> {
  return hash(password.normalize("NFKC"), cost);
}

/** With no hash it still does the work of one, so that the time taken does not tell whether an account exists. */
export async function passwordMatches(
  passwordHash: string | null | undefined,
  password: string,
  cost: PasswordCost,
): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize("NFKC"));
  await hashPassword(password, cost);
  return false;
}

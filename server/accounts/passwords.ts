import { hash, verify } from "@node-rs/argon2";

/** Argon2id. The password is normalised, because keyboards differ in how they compose the same letters. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"));
}

/** With no hash it still does the work of one, so that the time taken does not tell whether an account exists. */
export async function passwordMatches(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  if (passwordHash) return verify(passwordHash, password.normalize("NFKC"));
  await hashPassword(password);
  return false;
}

import { EMAIL_MAX, NAME_MAX, PASSWORD_MAX, PASSWORD_MIN } from "../limits";
import { Refusal } from "../refusal";

// Control characters, lone surrogates, line breaks, and the marks that reorder the text around them.
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
// Joiners may be part of a name, as in Persian or an emoji, but cannot be all of it. U+2800 is blank Braille.
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{M}\p{C}\u2800]/u;
const EMAIL = /^[^\s\p{C}@<>,;"]+@[^\s\p{C}@<>,;".]+(\.[^\s\p{C}@<>,;".]+)+$/u;

export function checkName(given: string): string {
  const name = given.normalize("NFC").trim();
  if (UNSAFE.test(name)) throw new Refusal("hiddenCharacters", "name");
  if (!VISIBLE.test(name) || [...name].length > NAME_MAX) throw new Refusal("nameLength", "name");
  return name;
}

/** The one spelling under which an address is stored and looked up, or null if it is no address. */
export function canonicalEmail(given: string): string | null {
  const email = given.trim().toLowerCase().normalize("NFC");
  return email.length <= EMAIL_MAX && EMAIL.test(email) ? email : null;
}

export function checkEmail(given: string): string {
  const email = canonicalEmail(given);
  if (!email) throw new Refusal("badEmail", "email");
  return email;
}

export function checkPassword(password: string, field = "password"): string {
  const { length } = [...password];
  if (length < PASSWORD_MIN || length > PASSWORD_MAX) throw new Refusal("passwordLength", field);
  if (UNSAFE.test(password)) throw new Refusal("hiddenCharacters", field);
  return password;
}

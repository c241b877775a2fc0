import { z } from "zod";

export const LOCALES = ["en", "zh-Hant"] as const;
export type Locale = (typeof LOCALES)[number];

export const SKILLS = ["magic", "trickery", "ki"] as const;
export type Skill = (typeof SKILLS)[number];

export const ADVANTAGE_TYPES = ["plot", ...SKILLS] as const;
export type AdvantageType = (typeof ADVANTAGE_TYPES)[number];

export const TIMINGS = ["reset", "movement", "combat", "interruption"] as const;
export type Timing = (typeof TIMINGS)[number];

export const ADVANTAGE_FORMS = ["instant", "trap", "organization", "faction"] as const;
export type AdvantageForm = (typeof ADVANTAGE_FORMS)[number];

/** Copies of a card share its id, so an id cannot be followed through a hidden zone. */
export type CardId = string;

export const id = z
  .string()
  .max(60)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "use lower-case letters, digits and hyphens");

export const kinds = z.array(id).min(1).max(8);
export const count = z.int().min(1).max(5);
export const level = z.int().min(1).max(3);
export const strength = z.int().min(0).max(99);

export type Words = Partial<Record<Locale, string>>;

export function words(maxLength: number): z.ZodType<Words, Words> {
  return z
    .partialRecord(z.enum(LOCALES), z.string().trim().min(1).max(maxLength))
    .refine((texts) => Object.keys(texts).length > 0, "give the text in at least one language");
}

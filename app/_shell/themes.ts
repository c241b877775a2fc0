export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export const THEME_COOKIE = "theme";

/** `--color-bar`, for the browser's own bars. */
export const BAR_COLORS = { light: "#e9e1ce", dark: "#090c12" };

export function pickTheme(cookie: string | undefined): Theme {
  return THEMES.find((theme) => theme === cookie) ?? "system";
}

"use client";

import { createContext, type ReactNode, use, useState } from "react";
import { remember } from "./remember";
import { BAR_COLORS, THEME_COOKIE, type Theme } from "./themes";

type ThemeState = [Theme, (theme: Theme) => void];

const ThemeContext = createContext<ThemeState>(["system", () => undefined]);

export function useTheme(): ThemeState {
  return use(ThemeContext);
}

/** The page's root. The server draws it in the theme that the cookie names, so nothing flashes. */
export function ThemedHtml({ lang, saved, children }: { lang: string; saved: Theme; children: ReactNode }): ReactNode {
  const [theme, setTheme] = useState(saved);
  function choose(chosen: Theme): void {
    remember(THEME_COOKIE, chosen);
    setTheme(chosen);
  }
  return (
    <html lang={lang} data-theme={theme}>
      <head>
        {(["light", "dark"] as const).map((system) => (
          <meta
            key={system}
            name="theme-color"
            media={`(prefers-color-scheme: ${system})`}
            content={BAR_COLORS[theme === "system" ? system : theme]}
          />
        ))}
      </head>
      <body>
        <ThemeContext value={[theme, choose]}>{children}</ThemeContext>
      </body>
    </html>
  );
}

import type { JSX } from "preact";
import { Button } from "./controls.tsx";
import { followOtherTabs, load, save } from "./store/storage.ts";

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  save("setting", "theme", { theme: dataset.theme });
}

export function restoreTheme(): void {
  followOtherTabs(() => {
    const theme = load<{ theme: string }>("setting", "theme")?.theme;
    if (theme) document.documentElement.dataset.theme = theme;
  });
}

export const ThemeButton = (): JSX.Element => (
  <Button icon="theme" label="Switch between light and dark" onClick={switchTheme} />
);

// The switch between light and dark.

import { button } from "./dom.js";

/**
 * Follows the system's theme until it is pressed.
 * @param {string | null} chosen "light" or "dark", if the user has chosen before.
 * @param {(chosen: string) => void} onChoose
 */
export function themeSwitch(chosen = null, onChoose = () => {}) {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  const show = () => element.setAttribute("aria-pressed", `${isDark()}`);
  const element = button("Dark", () => {
    root.dataset.theme = isDark() ? "light" : "dark";
    onChoose(root.dataset.theme);
    show();
  });
  if (chosen) root.dataset.theme = chosen;
  system.addEventListener("change", show);
  show();
  return element;
}

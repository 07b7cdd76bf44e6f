// The stand-alone page: a header, and the explanation of the trace that is embedded in it.

/** @import { Trace } from "./trace.js" */
import { button, el } from "./dom.js";
import { explanation } from "./explanation.js";

/** Follows the system's theme until it is pressed. */
function themeSwitch() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  const show = () => element.setAttribute("aria-pressed", `${isDark()}`);
  const element = button("Dark", () => {
    root.dataset.theme = isDark() ? "light" : "dark";
    show();
  });
  system.addEventListener("change", show);
  show();
  return element;
}

/** @param {Trace} trace */
function showPage(trace) {
  const name = el("p", { class: "hint" }, el("bdi", {}, trace.title), `: ${trace.size}`);
  const header = el("header", {}, el("div", {}, name, el("h1", {}, trace.headline)), themeSwitch());
  document.querySelector("main")?.append(header, explanation(trace, new AbortController().signal));
}

showPage(JSON.parse(document.getElementById("trace")?.textContent ?? ""));

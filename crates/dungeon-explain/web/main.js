// The stand-alone page: a header, and the explanation of the trace that is embedded in it.

/** @import { Trace } from "./trace.js" */
import { el } from "./dom.js";
import { explanation } from "./explanation.js";
import { themeSwitch } from "./theme.js";

/** @param {Trace} trace */
function showPage(trace) {
  const name = el("p", { class: "hint" }, el("bdi", {}, trace.title), `: ${trace.size}`);
  const header = el("header", {}, el("div", {}, name, el("h1", {}, trace.headline)), themeSwitch());
  document.querySelector("main")?.append(header, explanation(trace, new AbortController().signal));
}

showPage(JSON.parse(document.getElementById("trace")?.textContent ?? ""));

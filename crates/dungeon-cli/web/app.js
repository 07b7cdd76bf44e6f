// The practice page: three tabs about the problem, beside the editor.

/** @import { Rows, Setup } from "./types.js" */
import { button, el } from "../../dungeon-explain/web/dom.js";
import { themeSwitch } from "../../dungeon-explain/web/theme.js";
import { ask, link, memory } from "./api.js";
import { CodePane } from "./code.js";
import { Dungeon } from "./dungeon.js";
import { playground } from "./playground.js";
import { problem } from "./problem.js";
import { ReplayTab } from "./replay.js";

const BANNERS = {
  up: "",
  gone: "The server is not answering. Your text is kept here, and is saved when the server is back: run “dungeon serve” again.",
  locked:
    "This page needs the server's token. Open the address that “dungeon serve” printed. Any text here is kept.",
};

/**
 * @param {Record<string, HTMLElement>} contents By the name of their tab.
 * @param {(name: string) => void} onShow
 */
function tabs(contents, onShow) {
  const names = Object.keys(contents);
  const buttons = names.map((name) =>
    button(name, () => show(name), {
      role: "tab",
      id: `tab-${name}`,
      "aria-controls": `panel-${name}`,
    }),
  );
  const panels = names.map((name) =>
    el(
      "div",
      { role: "tabpanel", id: `panel-${name}`, "aria-labelledby": `tab-${name}` },
      contents[name],
    ),
  );
  /** @param {string} chosen */
  const show = (chosen) => {
    for (const [index, name] of names.entries()) {
      buttons[index].ariaSelected = `${name === chosen}`;
      buttons[index].tabIndex = name === chosen ? 0 : -1;
      panels[index].hidden = name !== chosen;
    }
    memory.set("tab", chosen);
    onShow(chosen);
    return panels[names.indexOf(chosen)];
  };
  const list = el("div", { role: "tablist", "aria-label": "About the problem" }, ...buttons);
  list.addEventListener("keydown", ({ key }) => {
    const step = Number(key === "ArrowRight") - Number(key === "ArrowLeft");
    const next = buttons.at(
      (buttons.findIndex((each) => each.tabIndex === 0) + step) % names.length,
    );
    if (step === 0 || !next) return;
    next.focus();
    next.click();
  });
  return {
    element: el("section", { class: "study", "aria-label": "The problem" }, list, ...panels),
    show,
    names,
  };
}

/** @param {HTMLElement} main */
async function build(main) {
  /** @type {(grid: Rows, tab: string) => void} */
  const open = (grid, tab) => {
    dungeon.replace(grid);
    const panel = study.show(tab);
    panel.scrollTop = 0;
    study.element.scrollIntoView();
    document.getElementById(`tab-${tab}`)?.focus();
  };
  /** @type {[Setup, HTMLElement]} */
  const [setup, statement] = await Promise.all([
    ask("setup"),
    problem((grid) => open(grid, "Dungeon")),
  ]);
  const dungeon = new Dungeon();
  const replay = new ReplayTab(dungeon);
  const contents = {
    Problem: statement,
    Dungeon: playground(dungeon, setup.styles),
    Replay: replay.element,
  };
  const study = tabs(contents, (name) => name === "Replay" && replay.show());
  const code = new CodePane(setup.languages, dungeon, (grid) => open(grid, "Replay"));
  main.append(study.element, code.element);
  study.show(study.names.find((name) => name === memory.get("tab")) ?? "Problem");
}

async function start() {
  const banner = el("p", { class: "banner", role: "alert" });
  link.addEventListener("change", () => {
    banner.textContent = BANNERS[link.state];
  });
  const icon = el("img", { src: "/dungeon-cli/web/icon.svg", alt: "" });
  const theme = themeSwitch(memory.get("theme"), (chosen) => memory.set("theme", chosen));
  const main = el("main");
  document.body.append(
    el(
      "header",
      {},
      el("div", { class: "row" }, icon, el("h1", {}, "Dungeon Game"), theme),
      banner,
    ),
    main,
  );
  for (;;) {
    try {
      return await build(main);
    } catch (error) {
      if (link.state === "up") throw error;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

start();

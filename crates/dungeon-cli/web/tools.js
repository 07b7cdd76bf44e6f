// The ways to get another dungeon: an example, a size, a random one, or pasted text.

/** @import { Dungeon } from "./dungeon.js" */
import { button, el } from "../../dungeon-explain/web/dom.js";
import { ask, reason, sentence } from "./api.js";
import { EXAMPLES, MAX_SIDE } from "./dungeon.js";

const PASTE_HINT =
  "A list from source code, an example from the problem's page, rows from a spreadsheet, CSV, a Markdown table…";

export class Tools {
  #message = el("p", { class: "message", role: "status" });
  #text = el("textarea", {
    rows: 5,
    placeholder: PASTE_HINT,
    spellcheck: "false",
    "aria-label": "Text to read",
  });
  #pasting = el(
    "div",
    { class: "pasting", hidden: "" },
    this.#text,
    button("Read it", () => this.read(this.#text.value), { class: "primary" }),
  );
  #paste = button("Paste", () => this.#showPasting(this.#pasting.hidden !== false), {
    "aria-expanded": "false",
  });

  /**
   * @param {Dungeon} dungeon
   * @param {string[]} styles
   */
  constructor(dungeon, styles) {
    this.dungeon = dungeon;
    const sides = ["Rows", "Columns"].map((name) =>
      el("input", { type: "number", min: 1, max: MAX_SIDE, required: "", "aria-label": name }),
    );
    for (const side of sides) {
      side.addEventListener("input", () => {
        const isValid = sides.every((each) => each.validity.valid);
        this.#say(isValid ? "" : `A dungeon has 1 to ${MAX_SIDE} rows and columns.`, true);
        if (isValid) dungeon.resize(sides[0].valueAsNumber, sides[1].valueAsNumber);
      });
    }
    const examples = el(
      "select",
      { "aria-label": "Example" },
      new Option("Example", ""),
      ...EXAMPLES.map(({ name }) => new Option(name)),
    );
    examples.addEventListener("change", () => {
      const example = EXAMPLES[examples.selectedIndex - 1];
      if (example) dungeon.replace(example.grid);
    });
    const style = el(
      "select",
      { "aria-label": "Style of random dungeon" },
      ...styles.map((name) => new Option(name.replace("-", " "), name)),
    );
    const undo = button("Undo", () => dungeon.undo(), {
      title: "Go back to the dungeon before this one",
    });

    const follow = () => {
      [sides[0].value, sides[1].value] = [`${dungeon.rows}`, `${dungeon.columns}`];
      const text = JSON.stringify(dungeon.rows <= 4 && dungeon.grid);
      examples.selectedIndex = 1 + EXAMPLES.findIndex(({ grid }) => JSON.stringify(grid) === text);
      undo.disabled = !dungeon.canUndo;
      this.#say("", false);
    };
    dungeon.addEventListener("edited", follow);
    follow();

    const row = el(
      "div",
      { class: "row tools" },
      examples,
      el("div", { class: "row" }, sides[0], "×", sides[1]),
      el(
        "div",
        { class: "row" },
        style,
        button("Generate", () => this.#generate(style.value)),
      ),
      el("div", { class: "row" }, this.#paste, undo),
    );
    this.element = el("div", {}, row, this.#pasting, this.#message);
  }

  /**
   * Text that cannot be read stays in the box, to be mended.
   * @param {string} text
   */
  async read(text) {
    try {
      const { grid, notes } = await ask("read", { text });
      this.dungeon.replace(grid);
      this.#showPasting(false);
      this.#say(notes.map(sentence).join(" "), false);
    } catch (error) {
      if (text !== this.#text.value) this.#text.value = text;
      this.#showPasting(true);
      this.#say(reason(error), true);
    }
  }

  /** @param {string} style */
  async #generate(style) {
    const [{ rows, columns }, seed] = [this.dungeon, Math.floor(Math.random() * 2 ** 32)];
    try {
      this.dungeon.replace((await ask("generate", { rows, columns, style, seed })).grid);
    } catch (error) {
      this.#say(reason(error), true);
    }
  }

  /** @param {boolean} isShown */
  #showPasting(isShown) {
    if (!isShown && this.#pasting.contains(document.activeElement)) this.#paste.focus();
    this.#pasting.hidden = !isShown;
    this.#paste.ariaExpanded = `${isShown}`;
    if (isShown) this.#text.focus();
  }

  /**
   * @param {string} text
   * @param {boolean} isFault
   */
  #say(text, isFault) {
    this.#message.textContent = text;
    this.#message.classList.toggle("fault", isFault);
  }
}

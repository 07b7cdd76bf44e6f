// A see-through textarea over a coloured copy of its text. Edits go through the browser's own
// editing command, which is the only way to keep them in its undo history.

/** @import { Language } from "./types.js" */
import { el } from "../../dungeon-explain/web/dom.js";
import { highlight } from "./highlight.js";

export class Editor {
  /** Is told of each edit. */
  onInput = () => {};
  #copy = el("pre", { "aria-hidden": "true" });
  #numbers = el("pre", { class: "numbers", "aria-hidden": "true" });
  /** After Escape, Tab leaves the editor. */
  #isEscaped = false;

  /** @param {Language} language */
  constructor({ name, title, starter }) {
    this.language = name;
    this.indent = /^(\t| +)(?=\w)/m.exec(starter)?.[1] ?? "    ";
    this.area = el("textarea", {
      wrap: "off",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      "aria-label": `Your solution in ${title}`,
      "aria-describedby": "editor-keys",
    });
    this.area.addEventListener("input", () => {
      this.#paint();
      this.onInput();
    });
    this.area.addEventListener("keydown", (event) => this.#press(event));
    // The box around it scrolls instead. It scrolled itself only before it had grown.
    this.area.addEventListener("scroll", () => {
      this.element.scrollBy(this.area.scrollLeft, this.area.scrollTop);
      this.area.scrollTo(0, 0);
    });
    const sheet = el(
      "div",
      { class: "sheet" },
      this.#numbers,
      el("div", {}, this.#copy, this.area),
    );
    this.element = el("div", { class: "editor" }, sheet);
  }

  get text() {
    return this.area.value;
  }

  /**
   * Puts other text in its place, which can be undone if there was any before.
   * @param {string} text
   */
  load(text) {
    const [focused, caret, { scrollTop }] = [
      document.activeElement,
      this.area.selectionStart,
      this.element,
    ];
    if (this.text && document.hasFocus() && this.area.checkVisibility()) {
      this.area.focus({ preventScroll: true });
      this.#replace(0, this.text.length, text);
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    }
    if (this.text !== text) this.area.value = text;
    this.area.setSelectionRange(caret, caret);
    this.#paint();
    this.element.scrollTop = scrollTop;
  }

  #paint() {
    const lines = this.text.split("\n");
    this.#numbers.textContent = lines.map((_, index) => index + 1).join("\n");
    this.#copy.replaceChildren(...highlight(this.text, this.language), "\n");
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  #replace(start, end, text) {
    if (start === end && !text) return;
    this.area.setSelectionRange(start, end);
    document.execCommand(text ? "insertText" : "delete", false, text);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, shiftKey } = event;
    const wasEscaped = this.#isEscaped;
    if (key !== "Shift") this.#isEscaped = key === "Escape";
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;

    const { selectionStart: start, selectionEnd: end } = this.area;
    const lineStart = start === 0 ? 0 : this.text.lastIndexOf("\n", start - 1) + 1;
    const before = this.text.slice(lineStart, start);
    const isInIndent = start === end && before.trim() === "" && before.endsWith(this.indent);
    if (key === "Tab" && !wasEscaped) {
      if (shiftKey || start !== end) this.#shift(lineStart, shiftKey);
      else this.#replace(start, end, this.indent);
    } else if (key === "Enter") {
      const deeper = /[:{([]\s*$/.test(before) ? this.indent : "";
      this.#replace(start, end, `\n${/^\s*/.exec(before)?.[0]}${deeper}`);
    } else if (isInIndent && (key === "Backspace" || key === "}")) {
      this.#replace(start - this.indent.length, end, key === "}" ? key : "");
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * Indents the selected lines, or takes an indent from each.
   * @param {number} from Where the first of them starts.
   * @param {boolean} isOut
   */
  #shift(from, isOut) {
    const { selectionStart: start, selectionEnd: end } = this.area;
    const last = end > start && this.text[end - 1] === "\n" ? end - 1 : end;
    const to = `${this.text}\n`.indexOf("\n", last);
    const lines = this.text.slice(from, to);
    const outer = new RegExp(`^(\t| {1,${this.indent === "\t" ? 4 : this.indent.length}})`, "gm");
    const moved = isOut ? lines.replace(outer, "") : lines.replace(/^(?=.)/gm, this.indent);
    if (moved === lines) return;
    this.#replace(from, to, moved);
    const newEnd = Math.max(from, end + moved.length - lines.length);
    this.area.setSelectionRange(start === end ? newEnd : from, newEnd);
  }
}

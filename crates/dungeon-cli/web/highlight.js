// Colouring code by its words. One rough rule serves every language.

import { el } from "../../dungeon-explain/web/dom.js";

const KEYWORDS = new Set(
  `and as auto bool boolean break case class const continue def default do double elif else enum
  export false False final float fn for from func function i32 i64 if impl import in int interface
  is lambda let long loop match mut namespace new None nonlocal not null number or package pass
  private pub public range return self static struct switch this true True type use using usize var
  void while`.split(/\s+/),
);

const STRING = String.raw`"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\x60[^\x60]*\x60`;
const SLASHES = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
/** Past this many characters the text is left plain, to keep typing quick. */
const MAX_COLOURED = 30_000;

/**
 * @param {string} text
 * @param {string} language
 * @returns {(Node | string)[]}
 */
export function highlight(text, language) {
  if (text.length > MAX_COLOURED) return [text];
  const comment = language === "python" ? "#.*" : SLASHES;
  const tokens = new RegExp(String.raw`(${comment})|(${STRING})|(\d[\w.]*)|\w+`, "g");
  const parts = [];
  let done = 0;
  for (const { 0: token, 1: remark, 2: string, 3: number, index } of text.matchAll(tokens)) {
    const kind =
      (remark && "comment") ||
      (string && "string") ||
      (number && "number") ||
      (KEYWORDS.has(token) && "keyword");
    if (!kind) continue;
    parts.push(text.slice(done, index), el("span", { class: kind }, token));
    done = index + token.length;
  }
  return [...parts, text.slice(done)];
}

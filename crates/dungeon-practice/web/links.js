// Links that carry a dungeon, and perhaps code, in their fragment. A host is never sent a fragment.
//
// `#dungeon=[[1,-2],[3,4]]` is for writing by hand. The page makes `#shared=…`, which is JSON that is
// compressed, so that a link which has been cut short is known for one.

/** @import { Backend, Rows } from "./backend.js" */
/** @import { Drafts } from "./code/drafts.js" */
/** @import { Dungeon } from "./dungeon/dungeon.js" */
import { button, el } from "../../dungeon-explain/web/dom.js";
import { showCode } from "./code/viewing.js";
import { openDialog } from "./common/dialog.js";
import { reason } from "./common/errors.js";
import { sentence } from "./common/text.js";

const MAX_LINK_LETTERS = 200_000;
const MAX_UNPACKED_LETTERS = 1 << 20;
/** Some mail and chat programs cut a longer link. */
const SAFE_LETTERS = 2000;
const BROKEN = "it is damaged, or was cut short. Ask for it again, and copy all of it";
const HUGE = "it holds more than this page takes";

/** @typedef {{ grid: Rows, language?: string, code?: string }} Shared */

/** @param {Shared} shared */
async function pack(shared) {
  const stream = new Blob([JSON.stringify(shared)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} packed
 * @returns {Promise<Shared>}
 */
async function unpack(packed) {
  let text = "";
  try {
    const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]).stream();
    const unpacked = bytes.pipeThrough(new DecompressionStream("deflate"));
    const reader = unpacked.pipeThrough(new TextDecoderStream()).getReader();
    while (text.length <= MAX_UNPACKED_LETTERS) {
      const { done, value } = await reader.read();
      if (done) return { ...JSON.parse(text) };
      text += value;
    }
  } catch {
    throw new Error(BROKEN);
  }
  throw new Error(HUGE);
}

/**
 * @param {string} address The page's own.
 * @param {Dungeon} dungeon
 * @param {Drafts} drafts
 */
export function shareButton(address, dungeon, drafts) {
  const share = () => {
    const { language, text } = drafts.current;
    const withCode = el("input", { type: "checkbox" });
    const link = el("input", { type: "text", readonly: "", "aria-label": "The link" });
    const status = el("p", { class: "hint", role: "status" });
    const renew = async () => {
      const code = withCode.checked ? { language: language.name, code: text } : {};
      const whole = `${address}#shared=${await pack({ grid: dungeon.grid, ...code })}`;
      const isHuge = whole.length > MAX_LINK_LETTERS;
      const fault = dungeon.fault ?? (isHuge ? "That is too much for a link." : null);
      const long = whole.length > SAFE_LETTERS ? "It is long, and some programs may cut it." : "";
      [link.value, status.textContent] = fault ? ["", fault] : [whole, long];
    };
    const copy = async () => {
      link.select();
      const isCopied = await navigator.clipboard?.writeText(link.value).then(
        () => true,
        () => false,
      );
      if (link.value) status.textContent = isCopied ? "It is copied." : "It is selected: copy it.";
    };
    withCode.addEventListener("change", renew);
    renew();
    openDialog("A link to this dungeon", () => [
      el("div", { class: "row" }, el("label", {}, withCode, `With my ${language.title} code`)),
      link,
      el("div", { class: "row" }, button("Copy", copy, { class: "primary" }), status),
    ]);
  };
  return button("Share", share, { class: "share" });
}

/**
 * Opens the link that the page was opened by, and any later one. Its code is only shown.
 * @param {Backend} backend
 * @param {Drafts} drafts
 * @param {number} maxBytes Of code.
 * @param {(grid: Rows) => void} open
 */
export function followLinks(backend, drafts, maxBytes, open) {
  const follow = async () => {
    const [, kind, text] = /^#(shared|dungeon)=(.*)/s.exec(location.hash) ?? [];
    if (!kind) return;
    // A reload must not put it in place of later work.
    history.replaceState(null, "", location.pathname + location.search);
    try {
      if (text.length > MAX_LINK_LETTERS) throw new Error(HUGE);
      const shared = kind === "shared" ? await unpack(text) : undefined;
      const written = shared
        ? JSON.stringify(shared.grid ?? [])
        : new URLSearchParams(`text=${text}`).get("text");
      const { grid, notes } = await backend.read({ text: written ?? "", reading: {} });
      const [code, draft] = [shared?.code, drafts.named(shared?.language ?? "")];
      if (code !== undefined && (typeof code !== "string" || !draft)) throw new Error(BROKEN);
      if (new Blob([code ?? ""]).size > maxBytes) throw new Error(HUGE);
      open(grid);
      if (notes.length > 0)
        openDialog("How the link was read", () => notes.map((note) => el("p", {}, sentence(note))));
      if (!draft || code === undefined) return;
      const run = () => {
        drafts.choose(draft);
        draft.replace(code, "Code from a link took its place.");
      };
      const title = `The link has this ${draft.language.title} code`;
      showCode(draft, {
        title,
        text: code,
        isCompared: false,
        action: { name: "Put it in the editor", run },
      });
    } catch (error) {
      const safe = "Your own dungeon and code are as they were.";
      openDialog("This link cannot be opened", () => [el("p", {}, `${reason(error)} ${safe}`)]);
    }
  };
  addEventListener("hashchange", follow);
  return follow();
}

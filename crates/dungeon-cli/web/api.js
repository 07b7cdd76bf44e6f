// Talking to the server, and remembering things in this browser.

/** @import { Progress, Report, Rows } from "./types.js" */

/** A page whose storage is full or forbidden still works, and only forgets. */
export const memory = {
  /**
   * @param {string} key
   * @returns {any}
   */
  get(key) {
    try {
      return JSON.parse(localStorage.getItem(`dungeon ${key}`) ?? "null");
    } catch {
      return null;
    }
  },
  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    try {
      if (value === null) localStorage.removeItem(`dungeon ${key}`);
      else localStorage.setItem(`dungeon ${key}`, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};

// Once it is stored, a tab from before a restart finds the new token too, and the address is safe
// to show.
const givenToken = new URLSearchParams(location.search).get("token");
const isTokenStored = givenToken !== null && memory.set("token", givenToken);
if (isTokenStored) history.replaceState(null, "", "/");

/** @typedef {"up" | "gone" | "locked"} LinkState */

/** Fires `change` when the server goes, comes back, or no longer takes our token. */
export const link = Object.assign(new EventTarget(), { state: /** @type {LinkState} */ ("up") });

/** @param {LinkState} state */
function noteLink(state) {
  if (state === link.state) return;
  link.state = state;
  link.dispatchEvent(new Event("change"));
}

const GONE = "The server is not answering.";

/**
 * The server writes for a terminal, in lower case and with no full stop.
 * @param {string} text
 */
export function sentence(text) {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${text.endsWith(".") ? "" : "."}`;
}

/** @param {unknown} error */
export function reason(error) {
  return sentence(error instanceof Error ? error.message : `${error}`);
}

/**
 * Throws the server's reason for any refusal but a conflict.
 * @param {string} path
 * @param {object} [body]
 * @param {RequestInit} [options]
 */
export async function request(path, body, options) {
  const token = givenToken !== null && !isTokenStored ? givenToken : memory.get("token");
  const response = await fetch(`/api/${path}`, {
    method: body ? "POST" : "GET",
    headers: {
      Authorization: `Bearer ${encodeURIComponent(token)}`,
      "Content-Type": "application/json",
    },
    body: JSON.stringify(body),
    ...options,
  }).catch((error) => {
    if (options?.signal?.aborted) throw error;
    noteLink("gone");
    throw new Error(GONE);
  });
  noteLink(response.status === 401 ? "locked" : "up");
  if (response.ok || response.status === 409) return response;
  throw new Error((await response.json()).error);
}

/**
 * @param {string} path
 * @param {object} [body]
 */
export async function ask(path, body) {
  return (await request(path, body)).json();
}

/**
 * @param {{ language: string, source: string, grid: Rows | null }} submission
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Report>}
 */
export async function judge(submission, onProgress, signal) {
  const { body } = await request("judge", submission, { signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const part = await reader?.read().catch(() => undefined);
    if (!part || part.done) throw new Error(GONE);
    const lines = (unread + part.value).split("\n");
    unread = lines.pop() ?? "";
    for (const { progress, report, error } of lines.map((line) => JSON.parse(line))) {
      if (report) return report;
      if (error) throw new Error(error);
      onProgress(progress);
    }
  }
}

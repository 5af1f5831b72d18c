// The page's copy of the table, kept current by long polling.

import { pause, request, token } from "../api.js";
import { toast } from "../parts.js";
import { browserLanguage, useLanguage } from "../text.js";

/**
 * @import { Refusal, Update } from "./types.js"
 *
 * @typedef {object} Page
 * @property {string} path The route to follow.
 * @property {() => string} bearer
 * @property {() => void} draw
 * @property {() => boolean} hasWork Whether it must go on following while it is hidden.
 * @property {() => void} [onNews] Called with each update, before it is drawn.
 */

const POLL_TIMEOUT_S = 28;
const FIRST_TIMEOUT_S = 8;

/**
 * The latest update, of which there is none while `game` is unset. It came at `atMs`.
 * @type {Update & {atMs: number, link: "up" | "down" | "token"}}
 */
export const table = Object.assign(/** @type {Update} */ ({ seat: null }), {
  atMs: 0,
  link: /** @type {const} */ ("up"),
});

/** @type {Page} */
let page = { path: "", bearer: token, draw() {}, hasWork: () => false };
let interrupt = () => {};
/** @type {(() => void)[]} */
const catchingUp = [];

export function redraw() {
  page.draw();
}

/**
 * A request with this page's token.
 * @param {string} path
 * @param {object | null} [body]
 * @param {{timeoutS?: number, stop?: AbortController, method?: string}} [options]
 */
export function ask(path, body = null, options = {}) {
  return request(path, body, { ...options, bearer: page.bearer() });
}

/** Of the count-in, or else of the sand. */
export function secondsLeft() {
  const passedS = table.is_running ? (performance.now() - table.atMs) / 1000 : 0;
  return Math.max(0, (table.left_s ?? 0) - passedS);
}

/**
 * Resolves once `table` is no older than this call.
 * @returns {Promise<void>}
 */
export function caughtUp() {
  return new Promise((resolve) => {
    catchingUp.push(resolve);
    interrupt();
  });
}

/**
 * Draw the page at each change of the table, and at each second of a running clock.
 * @param {Page} follower
 */
export async function follow(follower) {
  page = follower;
  // A locked phone loses its connection without a word, and its clock may have stood still.
  const wake = () => document.hidden || interrupt();
  for (const name of ["visibilitychange", "pageshow", "online"]) addEventListener(name, wake);
  drawEachSecond();
  for (let failures = 0, seen = ""; ; ) {
    if (mayRest()) {
      await new Promise((resolve) => {
        interrupt = () => resolve(null);
      });
      seen = "";
    }
    const outcome = await poll(seen);
    seen = outcome === "news" ? table.version : "";
    if (outcome === "interrupted") continue;
    failures = outcome === "news" ? 0 : failures + 1;
    if (outcome === "token") table.link = "token";
    else if (failures > 1) table.link = "down";
    if (!table.game) await useLanguage(browserLanguage()).catch(() => {});
    try {
      if (!failures) page.onNews?.();
      page.draw();
    } catch (error) {
      console.error(error); // The next update may well be drawn.
    }
    if (failures > 1) await pause(Math.min(2, failures / 4));
  }
}

/** A browser has six connections for all its tabs, so a hidden one gives its own up. */
function mayRest() {
  const isIdle = table.game && document.hidden && !page.hasWork();
  return (isIdle || table.link === "token") && !catchingUp.length;
}

/**
 * @param {string} seen The version to wait for a change from. With none, the answer comes at once.
 * @returns {Promise<"news" | "interrupted" | "token" | "failed">}
 */
async function poll(seen) {
  const [stop, waiting] = [new AbortController(), catchingUp.length];
  let isInterrupted = false;
  interrupt = () => {
    isInterrupted = true;
    stop.abort();
  };
  const since = waiting ? "" : seen;
  try {
    const timeoutS = since ? POLL_TIMEOUT_S : FIRST_TIMEOUT_S;
    await take(await ask(`${page.path}?seen=${since}`, null, { stop, timeoutS }));
  } catch (error) {
    if (["token", "host_only"].includes(/** @type {Refusal} */ (error).code)) return "token";
    return isInterrupted ? "interrupted" : "failed";
  }
  for (const resolve of catchingUp.splice(0, waiting)) resolve();
  return "news";
}

/** @param {Update} update */
async function take(update) {
  const atMs = performance.now();
  await useLanguage(update.game.language);
  const { notice } = update;
  if (notice && table.game && notice.id !== table.notice?.id) {
    toast(notice.text, { isError: notice.is_warning });
  }
  Object.assign(table, update, { atMs, link: "up" });
}

function drawEachSecond() {
  let shownS = 0;
  setInterval(() => {
    const leftS = table.is_running ? Math.ceil(secondsLeft()) : 0;
    if (leftS !== shownS) page.draw();
    shownS = leftS;
  }, 100);
}

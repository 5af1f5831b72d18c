// Using a control. Its key stands for what the page showed, so the game refuses a stale one.

import { pause } from "../api.js";
import { toast } from "../parts.js";
import { shrink } from "../photo.js";
import { ask, caughtUp, redraw } from "../shared/feed.js";
import { forget } from "../shared/fetching.js";
import { excuse, t } from "../text.js";
import { controlsOf, ui } from "./state.js";

/** @import { Control, Drawer, Refusal } from "./types.js" */

const UPLOAD_TIMEOUT_S = 150;

let queue = Promise.resolve(true);
let holds = 0;

/** The seats whose sheets are on their way; null stands for a photo of the table. */
export const sending = /** @type {(number | null)[]} */ ([]);

/** While an order is on its way, buttons take no click. */
export function isHeld() {
  return holds > 0;
}

/** @param {Promise<unknown>} work */
export async function hold(work) {
  holds += 1;
  await Promise.allSettled([work]);
  holds -= 1;
  redraw();
}

/** @param {Drawer | null} drawer */
export function open(drawer) {
  ui.drawer = drawer;
  forget("/api/host/");
  redraw();
}

/** @param {Refusal} refusal */
export function apologise(refusal) {
  const own = { not_now: "host-stale", offline: "host-not-sent" }[refusal.code];
  toast(own ? t(own) : excuse(refusal), { isError: true });
}

/**
 * @param {File} file
 * @param {Refusal} refusal
 */
export function refuseFile(file, refusal) {
  if (refusal.code !== "bad_input" && refusal.code !== "too_large") apologise(refusal);
  else toast(`${file.name}: ${excuse(refusal)}`, { isError: true });
}

/**
 * Orders go one at a time, each after the page has seen what the last one did.
 * @param {() => Control | undefined} control
 * @param {string} text
 * @param {(refusal: Refusal) => void} onRefusal
 * @returns {Promise<boolean>} Whether the game took it.
 */
export function send(control, text, onRefusal = apologise) {
  queue = queue.then(async () => {
    const { key, about } = control() ?? {};
    try {
      if (key) await ask("/api/host/order", { key, about, text });
      return Boolean(key);
    } catch (error) {
      onRefusal(/** @type {Refusal} */ (error));
      return false;
    } finally {
      await caughtUp();
    }
  });
  return queue;
}

/**
 * What a click does. If the game takes it, the drawer gives way to `then`.
 * @param {Control} control
 * @param {string} text
 * @param {Drawer | null} then
 */
export async function use(control, text = "", then = null) {
  if (isHeld()) return false;
  const from = ui.drawer;
  const sent = send(() => control, text);
  hold(sent);
  redraw();
  const isTaken = await sent;
  if (ui.drawer === from && (isTaken || from?.kind === "confirm")) ui.drawer = then;
  redraw();
  return isTaken;
}

/**
 * Hand in files. One that meets no connection is kept, and sent when there is one.
 * @param {Control} control
 * @param {File[]} files
 */
export async function upload(control, files) {
  const seat = control.takes === "sheet" ? control.seat : null;
  sending.push(seat);
  redraw();
  for (const [index, file] of files.entries()) {
    // A seat's second file is a further page, once the game has taken the first.
    const next = index && seat !== null ? controlsOf("more", seat)[0] : control;
    if (next) await uploadOne(next, file).catch((refusal) => refuseFile(file, refusal));
    else toast(t("phone-one-file", { name: file.name }), { isError: true });
    await caughtUp();
  }
  sending.splice(sending.indexOf(seat), 1);
  redraw();
}

/**
 * @param {Control} control
 * @param {File} file
 */
async function uploadOne(control, file) {
  const body = await shrink(file);
  const about = control.about.map((number) => ["about", String(number)]);
  const query = new URLSearchParams([["key", control.key], ["name", file.name], ...about]);
  for (;;) {
    try {
      return await ask(`/api/host/sheet?${query}`, body, { timeoutS: UPLOAD_TIMEOUT_S });
    } catch (error) {
      const refusal = /** @type {Refusal} */ (error);
      if (refusal.code !== "offline" && refusal.code !== "busy") throw refusal;
      await pause(refusal.retryS);
    }
  }
}

addEventListener("beforeunload", (event) => sending.length && event.preventDefault());

// A stored note of the last photo, so that neither a reload nor the reveal can hide what became of it.

import { keep, recall } from "../memory.js";
import { ownRound, ownSeat, PHOTO_IS_IN } from "./state.js";

/**
 * @typedef {import("./state.js").Place} Place
 *
 * @typedef {object} Details
 * @property {string} [before] The seat's `photo` mark when it was taken.
 * @property {string} [replaces] The mark of the sheet that was in then, if one was.
 * @property {boolean} [isThere] The kiosk has received it.
 * @property {import("../shared/types.js").Refusal} [refusal]
 *
 * @typedef {Place & Details} Note
 */

const IS_READY = ["read", "typed"];

/** @returns {Note | null} */
export function lastPhoto() {
  return recall("photo");
}

/** @param {Place} place */
export function notePhoto({ game, round, letter }) {
  const own = ownRound({ game, round, letter });
  const replaces = own && IS_READY.includes(own.stage) ? own.sheet : undefined;
  keep("photo", { game, round, letter, before: own?.photo, replaces });
}

/** @param {Details} details */
export function amendPhoto(details) {
  const note = lastPhoto();
  if (note) keep("photo", { ...note, ...details });
}

export function forgetPhoto() {
  keep("photo", null);
}

/** The photo, if the kiosk has given no answer about it. */
export function awaitedPhoto() {
  const note = lastPhoto();
  return note?.isThere || note?.refusal ? null : note;
}

/** @param {Note} note */
export function hasArrived(note) {
  const own = ownRound(note);
  if (!own || own.photo === note.before) return false;
  return PHOTO_IS_IN.includes(own.stage) || Boolean(ownSeat()?.problem);
}

/**
 * "photo" if it never arrived, and "retake" if it did but the sheet from before was kept.
 * @returns {(Note & {fate: "photo" | "retake"}) | null}
 */
export function troubleWithPhoto() {
  const note = lastPhoto();
  if (!note?.isThere) return note && { ...note, fate: "photo" };
  const own = ownRound(note);
  const isUnused = own && IS_READY.includes(own.stage) && own.sheet === note.replaces;
  return isUnused ? { ...note, fate: "retake" } : null;
}

// Takes lists and photos to the kiosk, one at a time, and tries again for as long as they are owed.

import { pause, Refusal, request } from "../api.js";
import { shrink } from "../photo.js";
import { caughtUp, table } from "../shared/feed.js";
import { refresh } from "./actions.js";
import { allLists, changeList, isOwed, listAt, takeBack } from "./lists.js";
import {
  amendPhoto,
  awaitedPhoto,
  forgetPhoto,
  hasArrived,
  lastPhoto,
  notePhoto,
  troubleWithPhoto,
} from "./photo-note.js";
import { isInPlay, isSamePlace, ownRound, ownSeat, PHOTO_IS_IN } from "./state.js";

/**
 * @typedef {import("./state.js").Place} Place
 * @typedef {import("./lists.js").List} List
 * @typedef {import("../shared/types.js").Refusal} Cause
 *
 * @typedef {object} Errand
 * @property {string} path
 * @property {object} body
 * @property {number} timeoutS
 * @property {() => void} [onStart]
 * @property {() => void} onTaken
 * @property {(refusal: Cause) => void} onRefused
 */

const LIST_TIMEOUT_S = 8;
const PHOTO_TIMEOUT_S = 120;
/** After the last two, the next news of the table says what is to be done. */
const WORTH_RETRYING = ["offline", "busy", "unavailable", "too_slow", "not_now", "no_seat"];

/** @type {{place: Place, adds: boolean, body: Blob | null} | null} */
let photo = null;
/** @type {AbortController | null} */
let underWay = null;
let isAnswered = false;

export function hasWork() {
  const isDue = (/** @type {List} */ list) => isOwed(list) && (isInPlay(list) || ownRound(list));
  return Boolean(underWay || photo) || allLists().some(isDue);
}

/** Each of a team's phones hands in pages of its own. */
function isTeams() {
  return (ownSeat()?.phones ?? 0) > 1;
}

/**
 * Whether the seat has something in that this list would replace without the guest's leave.
 * @param {List} list
 */
export function wouldReplace(list) {
  const stage = ownSeat()?.stage ?? "";
  const isOthers = stage === "typed" ? !list.isTried && !list.sent : PHOTO_IS_IN.includes(stage);
  return isOthers && !list.isWanted && !isTeams();
}

/** @param {List} list */
function isDueNow(list) {
  return isOwed(list) && isInPlay(list) && Boolean(ownSeat()?.may_hand_in) && !wouldReplace(list);
}

/**
 * Whether something is on its way for this round, or about to be.
 * @param {Place} place
 */
export function isSending(place) {
  return isAnswered || photo !== null || isDueNow(listAt(place));
}

/** False once the kiosk has said that it has what was sent. */
export function mayCancel() {
  return !isAnswered;
}

/**
 * @param {Place} place
 * @param {File} file
 * @param {boolean} adds It is a further page.
 */
export async function sendPhoto(place, file, adds) {
  photo = { place, adds, body: null };
  const own = photo;
  notePhoto(place);
  refresh();
  own.body = await shrink(file);
  run();
}

/** @param {Place} place */
export function cancel(place) {
  if (isAnswered) return;
  if (photo) forgetPhoto();
  else takeBack(place);
  photo = null;
  underWay?.abort();
  refresh();
}

/** What the guest must be told about her last photo, unless this page is still sending it. */
export function photoTrouble() {
  return photo ? null : troubleWithPhoto();
}

/** Call this with each piece of news from the kiosk, and whenever a list falls due. */
export async function run() {
  tendPhoto();
  const errand = underWay || table.link !== "up" ? null : nextErrand();
  if (!errand) return;
  underWay = new AbortController();
  errand.onStart?.();
  try {
    await request(errand.path, errand.body, { timeoutS: errand.timeoutS, stop: underWay });
    errand.onTaken();
    // The guest is shown the outcome together with the table that it has led to.
    isAnswered = true;
    await caughtUp();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const refusal = /** @type {Refusal & Cause} */ (error);
    if (WORTH_RETRYING.includes(refusal.code)) await pause(refusal.retryS);
    else errand.onRefused(refusal);
  } finally {
    underWay = null;
    isAnswered = false;
  }
  run();
  refresh();
}

/** A photo may have arrived though no answer did, and its round may have closed. */
function tendPhoto() {
  if (underWay) return;
  const note = awaitedPhoto();
  if (note && hasArrived(note)) photoArrived(note);
  const isOpen = photo?.adds ? ownSeat()?.may_add_photo : ownSeat()?.may_hand_in;
  if (!isOpen || photo?.place.round !== table.game.round) photo = null;
}

/** @param {Place} place */
function photoArrived(place) {
  const replaces = !photo?.adds;
  photo = null;
  amendPhoto({ isThere: true });
  if (replaces && allLists().some((list) => isSamePlace(list, place)))
    changeList(place, { isSettled: true });
}

/** @returns {Errand | null} */
function nextErrand() {
  if (photo) return photo.body && photoErrand(photo.place, photo.body, photo.adds);
  const due = allLists().find(isDueNow);
  if (due) return listErrand(due, "/api/list", "sent");
  const late = allLists().find((list) => isOwed(list) && ownRound(list)?.is_revealed);
  return late ? listErrand(late, "/api/list/late", "late") : null;
}

/**
 * @param {List} list
 * @param {string} path
 * @param {"sent" | "late"} receipt
 * @returns {Errand}
 */
function listErrand(list, path, receipt) {
  const adds =
    receipt === "sent" && (list.adds || (isTeams() && list.sent === null && !list.isWanted));
  return {
    path,
    body: { round: list.round, text: list.text, adds: adds || undefined },
    timeoutS: LIST_TIMEOUT_S,
    onStart: () => changeList(list, { isTried: true }),
    onTaken: () => {
      changeList(list, { [receipt]: list.text, seat: table.seat, isWanted: false });
      if (list.adds && receipt === "sent")
        changeList(list, { text: "", sent: null, adds: false, isSettled: true });
      if (receipt === "sent" && isSamePlace(lastPhoto() ?? list, list)) forgetPhoto();
    },
    onRefused: ({ code }) => takeBack(list, code),
  };
}

/**
 * @param {Place} place
 * @param {Blob} body
 * @param {boolean} adds
 * @returns {Errand}
 */
function photoErrand(place, body, adds) {
  return {
    path: `/api/photo?round=${place.round}&adds=${adds}`,
    body,
    timeoutS: PHOTO_TIMEOUT_S,
    onTaken: () => photoArrived(place),
    onRefused: (refusal) => {
      photo = null;
      amendPhoto({ refusal });
    },
  };
}

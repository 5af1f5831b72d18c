// The lists that the guest has typed, one for each round. All tabs work on the same stored copy,
// and none is deleted until the kiosk has it or the guest has let it go.

import { keep, recall } from "../memory.js";
import { table } from "../shared/feed.js";
import { here, isInPlay, isSamePlace, ownRound, ownSeat, WRITING } from "./state.js";

/**
 * @typedef {object} Contents
 * @property {string} text What the guest means to hand in.
 * @property {string | null} sent The text that the kiosk took in time.
 * @property {string | null} late The text that the kiosk keeps for the host.
 * @property {number | null} seat The seat for which the kiosk took either.
 * @property {string | null} edit A change that is open, and counts only once it is handed in.
 * @property {string | null} cancelled The last change that was cancelled, to bring it back.
 * @property {string | null} refusal Why the kiosk would not take `edit`.
 * @property {boolean} isTried It may be at the kiosk, though no answer came.
 * @property {boolean} isWanted The guest has asked for it to replace whatever is in.
 * @property {boolean} adds It is a further page, and replaces nothing.
 * @property {boolean} knowsItWaits The guest needs no banner until the host has decided.
 * @property {boolean} isSettled It counts, or the guest knows and accepts that it does not.
 *
 * @typedef {import("./state.js").Place} Place
 * @typedef {Place & Contents} List
 */

/** @type {Contents} */
const BLANK = {
  text: "",
  sent: null,
  late: null,
  seat: null,
  edit: null,
  cancelled: null,
  refusal: null,
  isTried: false,
  isWanted: false,
  adds: false,
  knowsItWaits: false,
  isSettled: false,
};

/** @returns {List[]} */
export function allLists() {
  return recall("lists") ?? [];
}

/**
 * @param {Place} place
 * @returns {List}
 */
export function listAt(place) {
  const { game, round, letter } = place;
  return allLists().find((list) => isSamePlace(list, place)) ?? { ...BLANK, game, round, letter };
}

/** The list for the letter on show. */
export function currentList() {
  const place = here();
  return place && listAt(place);
}

/**
 * @param {Place} place
 * @param {Partial<Contents>} changes
 */
export function changeList(place, changes) {
  const others = allLists().filter((list) => !isSamePlace(list, place));
  keep("lists", [...others, { ...listAt(place), ...changes }]);
}

/**
 * Whether the kiosk has yet to be given this list.
 * @param {List} list
 */
export function isOwed(list) {
  const text = list.text.trim();
  return !list.isSettled && text !== (list.late ?? list.sent ?? "").trim();
}

/**
 * Whether the open change holds anything that the list does not.
 * @param {List} list
 */
export function hasChange(list) {
  return list.edit !== null && list.edit.trim() !== "" && list.edit.trim() !== list.text.trim();
}

/**
 * Hand in the open change, or else the list as it is, in place of whatever the seat has in.
 * @param {Place} place
 * @param {boolean} adds Or as a further page.
 */
export function commit(place, adds = false) {
  const { edit, text } = listAt(place);
  const again = { sent: null, late: null, isWanted: true, knowsItWaits: false, isSettled: false };
  changeList(place, { ...again, adds, text: edit ?? text, edit: null, refusal: null });
}

/**
 * Stop handing the list in, and open it for a change.
 * @param {Place} place
 * @param {string | null} refusal
 */
export function takeBack(place, refusal = null) {
  const { text, sent, edit } = listAt(place);
  changeList(place, { text: sent ?? "", edit: edit ?? text, isWanted: false, refusal });
}

/** @param {Place} place */
export function cancelChange(place) {
  const list = listAt(place);
  const cancelled = hasChange(list) ? list.edit : list.cancelled;
  changeList(place, { edit: null, refusal: null, cancelled });
}

/** Bring the lists up to date with news that has just come from the kiosk. */
export function tendLists() {
  adoptDraft();
  for (const list of allLists()) {
    if (isInPlay(list)) {
      if (WRITING.includes(table.game.phase)) reopen(list);
    } else if (ownRound(list)?.late === "admitted" && list.late === list.text && !list.isSettled) {
      changeList(list, { isSettled: true });
    }
  }
}

/** @param {(list: List) => boolean} isDone */
export function dropLists(isDone) {
  const kept = allLists().filter((list) => !isDone(list));
  if (kept.length < allLists().length) keep("lists", kept);
}

/**
 * While the sand runs, also after it was turned again, what the field shows is handed in.
 * @param {List} list
 */
function reopen(list) {
  const sent = ownSeat()?.stage === "typed" ? list.sent : null;
  if (list.edit === null && list.sent === sent && !list.isSettled) return;
  const text = hasChange(list) ? (list.edit ?? "") : list.text;
  changeList(list, { text, sent, edit: null, refusal: null, isSettled: false });
}

/** Version 1 of the page kept a single draft, which names no game. */
function adoptDraft() {
  /** @type {{text: string, round: number, letter: string, isSent: boolean} | null} */
  const draft = recall("draft");
  if (!draft) return;
  const { text, round, letter, isSent } = draft;
  changeList({ game: table.game.id, round, letter }, { text, sent: isSent ? text : null });
  keep("draft", null);
}

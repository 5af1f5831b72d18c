// Where this phone's seat stands in the game.

import { table } from "../shared/feed.js";
import { t } from "../text.js";

/** @typedef {{game: string | null, round: number, letter: string}} Place A round of one game. */

export const WRITING = ["count_in", "countdown", "paused"];
export const COLLECTING = ["hand_in", "reading"];

/** The stages of a seat whose photo is at the kiosk. */
export const PHOTO_IS_IN = ["taken", "read"];

export function ownSeat() {
  return table.seat === null ? null : table.game.seats[table.seat];
}

/**
 * The round on show, while its letter is.
 * @returns {Place | null}
 */
export function here() {
  const { id, round, letter } = table.game;
  return letter ? { game: id, round, letter } : null;
}

/**
 * @param {Place} one
 * @param {Place} other
 */
export function isSamePlace(one, other) {
  return one.game === other.game && one.round === other.round && one.letter === other.letter;
}

/**
 * Whether this is the round that is being written or handed in. A pause hides its letter.
 * @param {Place} place
 */
export function isInPlay(place) {
  const { id, round, letter, phase } = table.game;
  const isOpen = [...WRITING, "time_up", ...COLLECTING].includes(phase);
  return isOpen && isSamePlace(place, { game: id, round, letter: letter ?? place.letter });
}

/**
 * How this phone's seat stands in that round, if the game has such a round.
 * @param {Place} place
 */
export function ownRound(place) {
  const game = table.game.id;
  return table.own?.rounds.find(({ round, letter }) => isSamePlace(place, { game, round, letter }));
}

/**
 * Why this seat has no part in the round.
 * @param {import("../shared/types.js").Seat} seat
 */
export function absence(seat) {
  return t(seat.presence === "playing" ? "phone-next-letter" : `phone-you-${seat.presence}`);
}

/**
 * Whether this seat's hand-in may hold a typed list, alone or beside photos.
 * @param {string | null} stage
 */
export function isTypedIn(stage) {
  return stage === "typed" || (ownSeat()?.pages ?? 0) > 1;
}

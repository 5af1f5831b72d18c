// A seat's name: as it was typed, or else in its player's own handwriting.

import { h } from "../dom.js";
import { table } from "../shared/feed.js";
import { signature } from "./crops.js";

/**
 * @param {number} number
 * @returns {string | null | undefined} The picture of a handwritten name that stands in for a typed one.
 */
export function signatureOf(number) {
  const seat = table.game.seats[number];
  return seat && !seat.is_named ? signature(seat.signature) : null;
}

/** @param {number} number */
export function nameOf(number) {
  const [src, { name }] = [signatureOf(number), table.game.seats[number]];
  return src ? h("img.signature", { src, alt: name }) : name;
}

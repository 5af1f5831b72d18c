// A seat's name: as it was typed, or else in its player's own handwriting.

import { h } from "../dom.js";
import { image, table } from "./state.js";

/** @param {number} seat */
export function signatureOf(seat) {
  return image(table.game.seats[seat]?.signature ?? null);
}

/** @param {number} seat */
export function nameOf(seat) {
  const [src, { name }] = [signatureOf(seat), table.game.seats[seat]];
  return src ? h("img.signature", { src, alt: name }) : name;
}

/** @param {{name: string, seats: number[], players: string[]}} side */
export function sideName({ name, seats, players }) {
  return players.length ? name : nameOf(seats[0]);
}

// A seat that may be a paper player's is taken only after a question, and can be given back.

import { h } from "../dom.js";
import { badge, button, drawer } from "../parts.js";
import { table } from "../shared/feed.js";
import { t } from "../text.js";
import { act, refresh } from "./actions.js";
import { nameOf, signatureOf } from "./names.js";

/** @typedef {import("../shared/types.js").Game} Game */

const close = () => refresh({ drawer: null });

/**
 * Whether nobody can be playing this seat on paper.
 * @param {Game} game
 * @param {import("../shared/types.js").Seat} seat
 */
export function isNobodys(game, seat) {
  return game.phase === "lobby" && !seat.is_named && !seat.signature;
}

/**
 * @param {Game} game
 * @param {number} seat
 * @param {string} name As the guest has typed it.
 */
export function tapSeat(game, seat, name) {
  // A seat that has a phone, and takes another, is a team's.
  if (isNobodys(game, game.seats[seat]) || game.seats[seat].has_phone)
    act("/api/seat", { seat, name });
  else refresh({ drawer: { kind: "claim", seat, name } });
}

/**
 * @param {Game} game
 * @param {{seat: number, name: string}} claim
 */
export function claimDrawer(game, { seat, name }) {
  if (!game.seats[seat]) return null;
  const { name: theirs, is_named: isNamed } = game.seats[seat];
  const take = (/** @type {number | null} */ number, /** @type {string} */ called) => () =>
    act("/api/seat", { seat: number, name: called });
  const isOtherName = name !== "" && name.toLowerCase() !== theirs.toLowerCase();
  return drawer(
    t("phone-are-you", { name: theirs }),
    close,
    h("p.whose", {}, badge(seat), signatureOf(seat) && nameOf(seat), t("phone-are-you-line")),
    button(t("phone-yes-me"), take(seat, isNamed ? "" : name), "main"),
    isNamed && isOtherName && button(t("phone-yes-rename", { name }), take(seat, name)),
    table.seat === null && game.has_room && button(t("phone-no-new-seat"), take(null, name)),
  );
}

export function releaseButton() {
  // The name field goes back to what the guest last typed there.
  const changes = { drawer: null, name: null };
  const release = () => act("/api/seat/release", {}, changes);
  return table.own?.may_release && button(t("phone-not-my-seat"), release);
}

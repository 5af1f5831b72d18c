// A correction or a missed word that is half typed. It outlasts a reload, a vote and a new round.

import { keep, recall } from "../memory.js";
import { table } from "../shared/feed.js";
import { ui } from "./actions.js";

/**
 * @typedef {{kind: string, round: number, seat?: number, entry?: number}} Opened A drawer.
 * @typedef {{game: string | null, drawer: Opened, typed: string}} Unsaved
 */

/** @returns {Unsaved[]} */
function all() {
  return recall("unsaved") ?? [];
}

/**
 * @param {Unsaved} word
 * @param {Partial<Opened> | null} opened
 */
function isFor({ game, drawer }, opened) {
  const fields = /** @type {const} */ (["kind", "round", "seat", "entry"]);
  return game === table.game.id && fields.every((field) => drawer[field] === opened?.[field]);
}

/** The first word whose drawer is not open. */
export function unsavedWord() {
  return all().find((word) => !isFor(word, ui.drawer));
}

/** @param {(word: Unsaved) => boolean} isDone */
export function dropWords(isDone) {
  const kept = all().filter((word) => !isDone(word));
  if (kept.length < all().length) keep("unsaved", kept);
}

/**
 * What a `wordField` in this drawer keeps its text in.
 * @param {Opened} opened
 */
export function wordHolder(opened) {
  return {
    get typed() {
      return all().find((word) => isFor(word, opened))?.typed ?? "";
    },
    set typed(typed) {
      const own = typed.trim() ? [{ game: table.game.id, drawer: opened, typed }] : [];
      keep("unsaved", [...all().filter((word) => !isFor(word, opened)), ...own]);
    },
  };
}

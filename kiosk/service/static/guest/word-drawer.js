// The drawers of a word and of a missed word. What can be done with a word comes from the kiosk.

import { h } from "../dom.js";
import { badge, button, drawer, handwriting, wordField } from "../parts.js";
import { table } from "../shared/feed.js";
import { fetched, roundResults } from "../shared/fetching.js";
import { t } from "../text.js";
import { act, refresh, ui } from "./actions.js";
import { ink } from "./crops.js";
import { wordHolder } from "./unsaved-word.js";

/**
 * @typedef {{kind: string, round: number, seat: number, entry: number, reason?: string}} Opened
 * @typedef {{seat: number, entry: number, text: string, crop: string | null, status: string | null}} Word
 * @typedef {{words: Word[], shared: [number, number][][]}} Results
 * @typedef {import("../shared/types.js").Offer} Offer
 */

const REASONS = ["not_there", "copied", "not_a_word"];

const close = () => refresh({ drawer: null });

/**
 * What this seat may do about an entry. The last answer stands in until a newer one has come.
 * @param {number} round
 * @param {number} seat
 * @param {number} entry
 */
export function offersOn(round, seat, entry) {
  const path = `/api/rounds/${round}/offers/${seat}/${entry}?game=${table.game.id}`;
  return /** @type {Offer[] | undefined} */ (fetched(path));
}

/**
 * Send what a drawer is for. Its typed text is let go only once the kiosk has taken the action.
 * @param {import("./unsaved-word.js").Opened} opened
 * @param {string} path
 * @param {object} body
 */
async function send(opened, path, body) {
  if (!(await act(path, { round: opened.round, ...body }))) return;
  wordHolder(opened).typed = "";
  refresh();
}

/**
 * @param {Opened} opened
 * @param {Offer} offer
 * @param {string} text
 */
function take(opened, { key }, text = "") {
  const { seat, entry, reason } = opened;
  return send(opened, "/api/offer", { entry: [seat, entry], key, text, reason });
}

/**
 * @param {Opened} opened
 * @param {Offer[]} offers
 */
function corrections(opened, offers) {
  const readings = offers.filter((offer) => offer.kind === "reading");
  const control = (/** @type {Offer} */ offer) =>
    offer.needs_text
      ? wordField(wordHolder(opened), offer.label, (/** @type {string} */ text) =>
          take(opened, offer, text),
        )
      : button(offer.label, () => take(opened, offer), "plain", { key: offer.key });
  const reading = (/** @type {Offer} */ offer) =>
    button(offer.words[0], () => take(opened, offer), "paper", { key: offer.key });
  const rest = offers.filter((offer) => !readings.includes(offer));
  return [
    offers.length > 0 && h("h3", {}, t("phone-question")),
    readings.length > 0 && h("div.choices", {}, readings.map(reading)),
    rest.filter((offer) => offer.needs_text).map(control),
    rest.filter((offer) => !offer.needs_text).map(control),
  ];
}

/**
 * @param {Opened} opened
 * @param {Offer[]} offers
 */
function challenges(opened, offers) {
  const chip = (/** @type {string} */ reason) =>
    h(
      "button.chip",
      {
        type: "button",
        "aria-pressed": String(reason === (opened.reason ?? REASONS[0])),
        onclick: () => refresh({ drawer: { ...opened, reason } }),
      },
      t(`reason-${reason}`),
    );
  const challenge = (/** @type {Offer} */ offer, /** @type {number} */ index) =>
    button(offer.label, () => take(opened, offer), index ? "plain" : "main", { key: offer.key });
  return (
    offers.length > 0 && [
      h("h3", {}, t("phone-challenge")),
      h("div.chips", {}, REASONS.map(chip)),
      offers.map(challenge),
    ]
  );
}

/**
 * The word as each of its writers wrote it.
 * @param {number} round
 * @param {Results} results
 * @param {Word} word
 */
function exhibits(round, results, word) {
  const isIn = (/** @type {number[][]} */ refs, /** @type {Word} */ each) =>
    refs.some(([seat, entry]) => seat === each.seat && entry === each.entry);
  const group = results.shared.find((refs) => isIn(refs, word)) ?? [];
  const writers = [word, ...results.words.filter((each) => each !== word && isIn(group, each))];
  const exhibit = (/** @type {Word} */ { seat, entry, crop, text }) =>
    h(
      "li",
      { key: `${seat} ${entry}` },
      badge(seat),
      handwriting(ink(round, seat, crop)) || h("b", {}, text),
    );
  return h("ul.exhibits", {}, writers.map(exhibit));
}

/**
 * @param {unknown} _game
 * @param {Opened} opened
 */
export function wordDrawer(_game, opened) {
  const { round, seat, entry } = opened;
  const results = roundResults(round);
  const word = results?.words.find((each) => each.seat === seat && each.entry === entry);
  if (!results || !word) return null;
  const offers = offersOn(round, seat, entry);
  const votes = offers?.filter((offer) => offer.is_vote) ?? [];
  const parts = [
    corrections(opened, offers?.filter((offer) => !offer.is_vote) ?? []),
    challenges(opened, votes),
  ];
  return drawer(
    word.text,
    close,
    exhibits(round, results, word),
    offers?.length === 0 && word.status && h("p.hint", {}, t(`status-${word.status}`)),
    ui.tab === "mine" ? parts : parts.reverse(),
  );
}

/**
 * @param {unknown} _game
 * @param {{kind: string, round: number}} opened
 */
export function missedDrawer(_game, opened) {
  const save = (/** @type {string} */ text) => send(opened, "/api/missed", { text });
  return (
    table.game.may_rule &&
    drawer(
      t("menu-add"),
      close,
      wordField(wordHolder(opened), t("phone-word"), save),
      h("p.hint", {}, t("phone-commas")),
    )
  );
}

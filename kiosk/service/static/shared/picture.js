// The picture that players search, and the lenses that ring and enlarge places in it.

import { h } from "../dom.js";
import { drawer, emblem } from "../parts.js";
import { t } from "../text.js";
import { table } from "./feed.js";
import { fetchOnce } from "./fetching.js";
import { gestures, useView } from "./viewport.js";

/**
 * @import { Picture, Show } from "./types.js"
 * @import { Point } from "./viewport.js"
 *
 * @typedef {Point & {span: number, name?: string}} Place All are shares of the picture.
 */

/** How much of the picture's width a lens shows around a place that was pointed at. */
const POINTED_SPAN = 0.12;

let loaded = { url: "", source: "" };

/** @param {Picture} picture */
function sourceOf({ url }) {
  if (loaded.url === url) return loaded.source;
  fetchOnce(url, (/** @type {Blob} */ jpeg) => {
    URL.revokeObjectURL(loaded.source);
    loaded = { url, source: URL.createObjectURL(jpeg) };
  });
  return null;
}

/**
 * @param {Picture} picture
 * @param {Place[]} places
 * @param {object} attributes
 */
function frame(picture, places, attributes) {
  const src = sourceOf(picture);
  const lens = (/** @type {Place} */ { x, y, span, name }, /** @type {number} */ index) =>
    h(
      "div.lens",
      { key: [x, y].join(), vars: { x, y, span, index } },
      h("div.glass", {}, h("img", { src, alt: "" })),
      name && h("b", {}, name),
    );
  const whole = h("img", { src, alt: t("phone-picture"), draggable: "false" });
  return h(
    "div.frame",
    { vars: { aspect: picture.width / picture.height }, ...attributes },
    src
      ? h("div.picture", { class: places.length > 0 && "lit" }, whole, places.map(lens))
      : emblem(true),
  );
}

/**
 * The picture, to pinch and pan, with the place that a challenged writer has pointed at.
 * @param {Picture} picture
 * @param {{fills?: boolean, onPoint?: ((spot: Point) => void) | false}} options
 */
export function searchable(picture, { fills = false, onPoint = false } = {}) {
  const { url, width, height, spot } = picture;
  useView([url, spot, fills, innerWidth].join(), width / height, fills);
  const places = spot ? [{ x: spot[0], y: spot[1], span: POINTED_SPAN }] : [];
  return frame(picture, places, { class: onPoint ? "pointing" : "movable", ...gestures(onPoint) });
}

/**
 * The whole picture, with the things that a beat of the show lights.
 * @param {Picture} picture
 * @param {Show} show
 */
export function litPicture(picture, { kind, things }) {
  const { url, width, height } = picture;
  useView(`${url} lit`, width / height, false);
  const places = things.map(({ name, box: [left, top, right, bottom] }) => ({
    x: (left + right) / 2 / width,
    y: (top + bottom) / 2 / height,
    span: Math.max(0.06, (1.5 * Math.max(right - left, bottom - top)) / width),
    name: kind === "missed" ? name : undefined,
  }));
  return frame(picture, places, {});
}

/**
 * For a second look, once the words are out.
 * @param {() => void} close
 */
export function pictureDrawer(close) {
  return table.picture && drawer(t("phone-picture"), close, searchable(table.picture));
}

/**
 * What to say before a round, as a title and a line.
 * @param {string} forTheBox The message that says what to do with the box's picture.
 */
export function comingPicture(forTheBox) {
  const { picture, round, round_count } = table.game;
  if (table.picture_source === "box") return [t("picture", { number: picture }), t(forTheBox)];
  return [
    t("phone-round-of", { number: round + 1, count: round_count }),
    t("screen-picture-comes"),
  ];
}

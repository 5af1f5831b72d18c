// A finished game's poster, and the buttons that save it and its points.

import { h } from "../dom.js";
import { badge, button } from "../parts.js";
import { drawPoster } from "../poster.js";
import { language, t } from "../text.js";

/**
 * @typedef {{name: string, points: number[], total: number}} Member
 * @typedef {{players?: string[], members?: Member[], signature?: string | null}} Who
 * @typedef {Member & Who & {place: number, seats: number[], has_left?: boolean}} Side
 * @typedef {{seat: number, name: string, text: string, ink: string | null}} Find
 *
 * @typedef {object} Recap The service's recap, with the finds' handwriting and a date.
 * @property {string} [id]
 * @property {string[]} letters
 * @property {Side[]} standings
 * @property {Find[]} finds
 * @property {(import("./types.js").Award & {ink: string | null})[]} [awards]
 * @property {number} atMs
 */

/** @type {{of: string, url: string | null}} */
const poster = { of: "", url: null };

/** @param {{standings: Side[]}} recap */
export function headline(recap) {
  const names = recap.standings.filter((side) => side.place === 1).map((side) => side.name);
  return t(names.length > 1 ? "phone-winners" : "phone-winner", {
    name: new Intl.ListFormat(language ?? "en").format(names),
  });
}

/**
 * @param {Recap} recap
 * @param {() => void} redraw
 */
function posterUrl(recap, redraw) {
  const content = JSON.stringify([language, recap]);
  if (poster.of !== content) {
    // Another game's poster must not stand in, even for a moment.
    if (!poster.of.includes(`"${recap.id}"`)) replacePoster(null);
    poster.of = content;
    drawPoster(recap, headline(recap)).then((/** @type {Blob} */ blob) => {
      if (poster.of !== content) return;
      replacePoster(URL.createObjectURL(blob));
      redraw();
    });
  }
  return poster.url;
}

/** @param {string | null} url */
function replacePoster(url) {
  if (poster.url) URL.revokeObjectURL(poster.url);
  poster.url = url;
}

/**
 * Such as kaleidos-2026-03-14-2130-9f2c.png. Games that are first seen together differ by their id.
 * @param {Recap} recap
 * @param {string} extension
 */
function fileName(recap, extension) {
  // Swedish dates are those of ISO 8601.
  const time = new Date(recap.atMs).toLocaleString("sv").slice(0, 16);
  const parts = ["kaleidos", time.replace(" ", "-").replace(":", ""), recap.id?.slice(0, 4)];
  return `${parts.filter(Boolean).join("-")}.${extension}`;
}

/** @param {string | number} cell */
function csvCell(cell) {
  if (typeof cell === "number") return cell;
  // A spreadsheet would run a name that begins like a formula.
  return `"${cell.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;
}

/**
 * A team's row is followed by its players', which have no place.
 * @param {Recap} recap
 */
function saveTable(recap) {
  const row = (/** @type {Member} */ { name, points, total }) => [name, ...points, total];
  const rows = [
    ["#", t("phone-player"), ...recap.letters, t("phone-total")],
    ...recap.standings.flatMap((side) => [
      [
        side.has_left ? t("presence-left") : side.place,
        ...row({ ...side, name: withPlayers(side.name, side.players) }),
      ],
      ...(side.members ?? []).map((member) => ["", ...row(member)]),
    ]),
  ];
  const lines = rows.map((cells) => `${cells.map(csvCell).join(",")}\r\n`);
  const href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  h("a", { href, download: fileName(recap, "csv") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Side} side */
function described({ place, name, total, players = [] }) {
  return `${place}. ${withPlayers(name, players)}: ${total}`;
}

/**
 * @param {string} name
 * @param {string[]} players
 */
function withPlayers(name, players = []) {
  return players.length ? `${name} (${players.join(", ")})` : name;
}

/**
 * The picture on show is the one that is saved, so a long press on it saves it too.
 * @param {Recap} recap
 * @param {() => void} redraw Called when the picture is ready.
 */
export function recapCard(recap, redraw) {
  const url = posterUrl(recap, redraw);
  const alt = [headline(recap), ...recap.standings.map(described)].join("; ");
  return (
    url && [
      h("img.poster", { src: url, alt }),
      h(
        "a.button.main.save",
        { href: url, download: fileName(recap, "png") },
        t("phone-save-picture"),
      ),
      button(t("phone-save-table"), () => saveTable(recap), "quiet"),
    ]
  );
}

/**
 * @param {import("./types.js").Award[]} awards
 * @param {(seat: number) => unknown} nameOf
 */
export function awardList(awards, nameOf) {
  const item = (
    /** @type {typeof awards[0]} */ { seat, title, line },
    /** @type {number} */ index,
  ) =>
    h(
      "li",
      { key: seat, vars: { index } },
      badge(seat),
      h("span.says", {}, h("b", {}, title), h("span", {}, nameOf(seat)), h("small", {}, line)),
    );
  return h("ul.awards", { "aria-label": t("awards") }, awards.map(item));
}

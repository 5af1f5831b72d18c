// The words and the standings. This round comes first, and earlier ones are folded away.

import { h } from "../dom.js";
import { badge, button, message, standingsList, wordRow } from "../parts.js";
import { redraw } from "../shared/feed.js";
import { roundResults } from "../shared/fetching.js";
import { awardList, headline, recapCard } from "../shared/recap-card.js";
import { t } from "../text.js";
import { fold, letterTile } from "./controls.js";
import { nameOf, sideName, signatureOf } from "./names.js";
import { open } from "./orders.js";
import { thumbnail } from "./sheets.js";
import { image } from "./state.js";

/** @import { Round, Update, Word } from "./types.js" */

const MAX_ACROSS = 6;

const openedMs = Date.now();

/**
 * @param {Round} round
 * @param {Word[]} words
 */
function wordList({ round }, words) {
  const row = (/** @type {Word} */ word) =>
    wordRow(word, {
      key: word.entry,
      ink: image(word.crop),
      seats: word.shared_with,
      onclick: () => open({ kind: "about", about: [round, word.seat, word.entry] }),
    });
  return h("ul.words", {}, words.map(row));
}

/**
 * @param {Update} update
 * @param {Round} round
 * @param {number} seat
 */
function sheetColumn({ game, photos }, round, seat) {
  const { name, stage } = game.seats[seat];
  const isLatest = round.round === game.round;
  if (isLatest && stage === "absent") return null;
  const words = round.words.filter((word) => word.seat === seat);
  const old = words.filter((word) => word.status === "earlier_round");
  const fresh = words.filter((word) => !old.includes(word));
  const more = () => open({ kind: "about", about: [round.round, seat] });
  const lack = isLatest && ["skipped", "by_hand"].includes(stage ?? "") && `stage-${stage}`;
  return h(
    "li.group",
    { key: seat, "aria-label": name },
    h(
      "h2.owner",
      {},
      badge(seat),
      h("span", {}, nameOf(seat)),
      isLatest && thumbnail(photos[seat], name),
      h("em", {}, round.points[seat]),
    ),
    fresh.length ? wordList(round, fresh) : h("p.hint", {}, t(lack || "phone-no-words")),
    old.length > 0 &&
      fold(`old ${round.round} ${seat}`, t("host-old-words", { count: old.length }), () =>
        wordList(round, old),
      ),
    button(t("host-put-right"), more, "quiet"),
  );
}

/**
 * @param {Update} update
 * @param {Round | undefined} round
 */
function roundWords(update, round) {
  const columns = round?.points.map((_, seat) => sheetColumn(update, round, seat));
  const count = columns?.filter(Boolean).length ?? 1;
  const vars = { across: count > MAX_ACROSS ? Math.ceil(count / 2) : count };
  return h(
    "ul.columns.sheets",
    { key: round?.round, vars, class: vars.across > 4 && "close" },
    columns,
  );
}

/**
 * Every revealed round but `except`, the latest first.
 * @param {Update} update
 * @param {number | null} except
 */
export function earlierRounds(update, except = null) {
  const { id, rounds } = update.game;
  const folded = (/** @type {{round: number, letter: string}} */ { round, letter }) =>
    fold(`round ${id} ${round}`, t("menu-round", { number: round + 1, letter }), () =>
      roundWords(update, roundResults(round)),
    );
  return rounds
    .filter(({ round }) => round !== except)
    .reverse()
    .map(folded);
}

/** @param {Update} update */
export function standings({ game }) {
  return (
    game.rounds.length > 0 &&
    h(
      "aside",
      { "aria-label": t("phone-tab-standings") },
      standingsList(game.board, null, sideName),
    )
  );
}

/** @param {Update} update */
export function words(update) {
  const { latest } = update.game;
  return (
    latest && [
      h(
        "h1.titled",
        {},
        letterTile(latest.letter),
        h("small", {}, t("host-words-line")),
        update.picture && button(t("phone-picture"), () => open({ kind: "picture" }), "slim"),
      ),
      roundWords(update, latest),
    ]
  );
}

/**
 * The last finished game's poster, and the buttons that save it.
 * @param {Update} update
 */
export function poster({ recap, game }) {
  if (!recap) return null;
  const standings = recap.standings.map((side) => ({
    ...side,
    signature: recap.id === game.id && !side.players?.length ? signatureOf(side.seats[0]) : null,
  }));
  const finds = recap.finds.map((find) => ({ ...find, ink: image(find.crop) }));
  const awards = recap.awards.map((award) => ({ ...award, ink: image(award.crop) }));
  return h(
    "div.recap",
    {},
    recapCard({ ...recap, standings, finds, awards, atMs: openedMs }, redraw),
  );
}

/** @param {Update} update */
export function ending(update) {
  const { recap, game } = update;
  if (recap?.id !== game.id) return message(t("phone-game-over"), null);
  return h(
    "div.ending",
    {},
    h(
      "div.stack",
      {},
      h("h1.winner", {}, headline(recap)),
      standingsList(game.board, null, sideName),
      awardList(recap.awards, nameOf),
    ),
    poster(update),
  );
}

// Questions about handwriting, and changes that wait for the host.

import { h } from "../dom.js";
import { badge, button, handwriting, wordField } from "../parts.js";
import { table } from "../shared/feed.js";
import { t } from "../text.js";
import { act } from "./actions.js";
import { ink } from "./crops.js";
import { offersOn } from "./word-drawer.js";

/** @import { Offer, Question, Round } from "../shared/types.js" */

let typing = { about: "", typed: "" };

/**
 * The table's question, unless it is another's and this guest has one of her own to come.
 * @param {Round} results
 * @returns {Question | null}
 */
function questionFor({ round, words }) {
  const { question, seat, game } = table;
  const own = game.may_rule && words.find((word) => word.ask && word.seat === seat);
  if (!own || question?.answers.length) return question?.round === round ? question : null;
  return {
    round,
    title: t("phone-question"),
    entries: [[own.seat, own.entry]],
    crops: [own.crop],
    texts: [own.crop ? "" : own.text],
    answers: offersOn(round, own.seat, own.entry)?.filter((offer) => offer.is_answer) ?? [],
  };
}

/** @param {Question} question */
function answering({ round, entries: [entry], answers }) {
  const about = [table.game.id, round, entry].join();
  if (typing.about !== about) typing = { about, typed: "" };
  const take = (/** @type {Offer} */ { key }, text = "") =>
    act("/api/offer", { round, entry, key, text });
  const answer = (/** @type {Offer} */ offer) =>
    button(offer.label, () => take(offer), offer.words.length ? "paper" : "plain", {
      key: offer.key,
    });
  const type = offersOn(round, ...entry)?.find(({ kind }) => kind === "type");
  return [
    h("div.choices", {}, answers.map(answer)),
    type && wordField(typing, type.label, (/** @type {string} */ text) => take(type, text)),
  ];
}

/** @param {Round} results */
export function questionCard(results) {
  const question = questionFor(results);
  if (!question) return null;
  const { round, title, entries, crops, texts, answers } = question;
  const exhibit = (/** @type {number[]} */ [seat], /** @type {number} */ index) =>
    h(
      "li",
      {},
      handwriting(ink(round, seat, crops[index])) || h("b.ink", {}, texts[index]),
      badge(seat),
    );
  return h(
    "section.card.question",
    { key: [round, entries].join(), class: answers.length > 0 && "own" },
    h("h2", {}, title),
    h("ul.beside-each-other", {}, entries.map(exhibit)),
    answers.length > 0 && answering(question),
  );
}

/** @param {Round} results */
export function waitingChanges({ changes }) {
  return changes
    .filter(({ waits, by }) => waits && by === table.seat)
    .map(({ text }) => h("p.waits", {}, h("b", {}, t("phone-waits")), text));
}

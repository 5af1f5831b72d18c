// A round's words and the standings; correcting one's own words and challenging others'.

import { h } from "./dom.js";
import {
  badge,
  button,
  drawer,
  handwriting,
  message,
  readingButtons,
  standingsList,
  wordField,
  wordRow,
} from "./parts.js";
import { recapCard } from "./recap.js";
import { act, ink, refresh, roundResults, table, ui } from "./table.js";
import { t } from "./text.js";

const REASONS = ["not_there", "copied", "not_a_word"];
const SCORING = ["unique", "shared"];
const ORDER = [...SCORING, "rejected", "repeat", "wrong_letter", "crossed_out", "earlier_round"];
const DOUBLE_TAP_MS = 500;
const TABS = { mine: myWords, all: allWords, standings };

function tabOnShow(game) {
  const isOver = ["standings", "picture", "ready", "finished"].includes(game.phase);
  return ui.tab ?? (isOver ? "standings" : "mine");
}

function openWord(round, seat, entry) {
  refresh({ tab: tabOnShow(table.game), drawer: { kind: "word", round, seat, entry } });
}

function correct(round, entry) {
  return (text) => act("/api/correction", { round, entry, text });
}

function rows(results, words, seatsOf = (word) => word.shared_with) {
  const sorted = [...words].sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
  return h(
    "ul.words",
    {},
    sorted.map((word) =>
      wordRow(word, {
        key: `${results.round} ${word.seat} ${word.entry}`,
        ink: ink(results.round, word.seat, word.crop),
        seats: seatsOf(word),
        onclick: () => openWord(results.round, word.seat, word.entry),
      }),
    ),
  );
}

function sheetTitle(game, results, seat) {
  return h(
    "h2.owner",
    {},
    badge(seat),
    h("span", {}, game.seats[seat].name),
    h("em", {}, results.points[seat] ?? 0),
  );
}

let answeredMs = -Infinity;

function question(results, word) {
  // The next question appears under the same finger, so a double tap must not answer it.
  const answer = (text) => {
    if (performance.now() - answeredMs < DOUBLE_TAP_MS) return;
    answeredMs = performance.now();
    correct(results.round, word.entry)(text);
  };
  return h(
    "section.card.question",
    { key: `${results.round} ${word.entry}` },
    h("h2", {}, t("phone-question")),
    handwriting(ink(results.round, word.seat, word.crop)),
    readingButtons(word.readings, answer),
    button(
      t("phone-something-else"),
      () => openWord(results.round, word.seat, word.entry),
      "quiet",
    ),
  );
}

function myWords(game, results) {
  const mine = results.words.filter((word) => word.seat === table.seat);
  const doubt = game.may_rule && mine.find((word) => word.ask);
  const next = results.next_entry[table.seat] ?? null;
  return [
    doubt && question(results, doubt),
    sheetTitle(game, results, table.seat),
    rows(results, mine),
    h("p.hint", {}, t(mine.length ? "phone-tap-to-correct" : "phone-no-words")),
    next !== null &&
      button(t("menu-add"), () => openWord(results.round, table.seat, next), "quiet"),
  ];
}

function allWords(game, results) {
  const find = ([seat, entry]) =>
    results.words.find((word) => word.seat === seat && word.entry === entry);
  const isOwn = (seat) => (word) =>
    word.seat === seat && !["shared", "earlier_round"].includes(word.status);
  const everyone = (word) => [word.seat, ...word.shared_with];
  return [
    h("p.hint", {}, t("phone-tap-to-challenge")),
    results.shared.length > 0 &&
      h(
        "section.group",
        { key: "shared" },
        h("h2", {}, t("phone-shared")),
        rows(
          results,
          results.shared.map(([first]) => find(first)),
          everyone,
        ),
      ),
    results.points.map(
      (points, seat) =>
        (points !== 0 || results.words.some(isOwn(seat))) &&
        h(
          "section.group",
          { key: seat },
          sheetTitle(game, results, seat),
          rows(results, results.words.filter(isOwn(seat))),
        ),
    ),
    changes(results),
  ];
}

function changes(results) {
  return (
    results.changes.length > 0 &&
    h(
      "section.group",
      { key: "changes" },
      h("h2", {}, t("phone-changes")),
      h(
        "ul.changes",
        {},
        results.changes.map(({ text, undone }) => h("li", {}, undone ? h("s", {}, text) : text)),
      ),
    )
  );
}

function standings(game, results) {
  if (game.phase === "finished") return recapCard();
  const next = game.phase === "ready" && t("picture", { number: game.picture });
  return [
    next && h("section.card.next", {}, h("h2", {}, next), h("p", {}, t("phone-ready-line"))),
    h("h2", {}, t("phone-tab-standings")),
    standingsList(game.standings, table.seat),
    results && changes(results),
  ];
}

function roundPicker(game, number) {
  return h(
    "div.rounds",
    { role: "group", "aria-label": t("phone-rounds") },
    [...game.rounds].reverse().map(({ round, letter }) =>
      h(
        "button.tile",
        {
          type: "button",
          key: round,
          "aria-pressed": String(round === number),
          onclick: () => refresh({ round }),
        },
        letter,
      ),
    ),
  );
}

export function resultsScreen(game) {
  const tab = tabOnShow(game);
  const latest = game.rounds[game.rounds.length - 1].round;
  const number = game.rounds.some(({ round }) => round === ui.round) ? ui.round : latest;
  const results = roundResults(tab === "standings" ? latest : number);
  const isAsked = game.latest?.words.some((word) => word.ask && word.seat === table.seat);
  const tabButton = (name) =>
    h(
      "button",
      {
        type: "button",
        "aria-current": name === tab && "page",
        class: name === "mine" && isAsked && "asked",
        onclick: () => {
          refresh({ tab: name });
          scrollTo(0, 0);
        },
      },
      t(`phone-tab-${name}`),
    );
  return [
    h(
      "main",
      { key: tab },
      tab !== "standings" && roundPicker(game, number),
      results || tab === "standings" ? TABS[tab](game, results) : message("", null, true),
    ),
    h("nav", {}, Object.keys(TABS).map(tabButton)),
  ];
}

function corrections(opened, word) {
  const choose = correct(opened.round, opened.entry);
  const isAside = ["crossed_out", "earlier_round"].includes(word.status);
  const others = word.readings.filter(
    (text) => text && (word.ask || isAside || text !== word.text),
  );
  return [
    h("h3", {}, t("phone-question")),
    others.length > 0 && readingButtons(others, choose),
    wordField(opened, t("phone-something-else"), choose),
    word.status !== "crossed_out" && button(t("menu-cross-out"), () => choose(null)),
  ];
}

function challenges({ round, seat, entry }) {
  const challenge = (reason) => () =>
    act("/api/challenge", { round, entry: [seat, entry], reason });
  return [
    h("h3", {}, t("phone-challenge")),
    REASONS.map((reason) => button(t(`reason-${reason}`), challenge(reason))),
  ];
}

export function wordDrawer(game, opened) {
  const close = () => refresh({ drawer: null });
  const results = roundResults(opened.round);
  if (!results) return null;
  const word = results.words.find(
    ({ seat, entry }) => seat === opened.seat && entry === opened.entry,
  );
  const isMine = opened.seat === table.seat;
  if (!word) {
    return (
      isMine &&
      drawer(
        t("menu-add"),
        close,
        wordField(opened, t("phone-word"), correct(opened.round, opened.entry)),
      )
    );
  }
  const group = results.shared.find((refs) =>
    refs.some(([seat, entry]) => seat === word.seat && entry === word.entry),
  );
  const writers = results.words.filter((each) =>
    group
      ? group.some(([seat, entry]) => seat === each.seat && entry === each.entry)
      : each === word,
  );
  const mayCorrect = isMine && tabOnShow(game) === "mine";
  return drawer(
    word.text,
    close,
    h(
      "ul.exhibits",
      {},
      (mayCorrect ? [word] : writers).map((each) =>
        h(
          "li",
          { key: each.seat },
          badge(each.seat),
          handwriting(ink(opened.round, each.seat, each.crop)) || h("b", {}, each.text),
        ),
      ),
    ),
    mayCorrect
      ? corrections(opened, word)
      : SCORING.includes(word.status)
        ? challenges(opened)
        : h("p.hint", {}, t(`status-${word.status}`)),
  );
}

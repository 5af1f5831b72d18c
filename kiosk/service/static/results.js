// A round's words and the standings; correcting one's own words and challenging others'.

import { h } from "./dom.js";
import { absence } from "./guest/state.js";
import { tabOfTheMoment } from "./guest/chapters.js";
import { morePagesButton } from "./guest/more-pages.js";
import { nameOf } from "./guest/names.js";
import { questionCard, waitingChanges } from "./guest/questions.js";
import { guestStage } from "./guest/show.js";
import { badge, button, message, standingsList, wordRow } from "./parts.js";
import { recapCard } from "./recap.js";
import { refresh, ui } from "./guest/actions.js";
import { ink } from "./guest/crops.js";
import { roundResults } from "./shared/fetching.js";
import { table } from "./shared/feed.js";
import { comingPicture } from "./shared/picture.js";
import { drumroll } from "./shared/show.js";
import { t } from "./text.js";

const ORDER = [
  "unique",
  "shared",
  "rejected",
  "repeat",
  "wrong_letter",
  "not_a_word",
  "crossed_out",
  "earlier_round",
];
const TABS = { mine: myWords, all: allWords, standings };

function tabOnShow(game) {
  return ui.tab ?? tabOfTheMoment(game);
}

function openWord(round, seat, entry) {
  refresh({ tab: tabOnShow(table.game), drawer: { kind: "word", round, seat, entry } });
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

function sheetTitle(results, seat) {
  return h(
    "h2.owner",
    {},
    badge(seat),
    h("span", {}, nameOf(seat)),
    h("em", {}, results.points[seat] ?? 0),
  );
}

function whyNoWords(results) {
  const stage = table.own.rounds.find(({ round }) => round === results.round)?.stage;
  return ["skipped", "by_hand"].includes(stage) ? `phone-is-${stage}` : "phone-no-words";
}

function myWords(game, results) {
  const mine = results.words.filter((word) => word.seat === table.seat);
  const next = results.next_entry[table.seat] ?? null;
  return [
    questionCard(results),
    sheetTitle(results, table.seat),
    rows(results, mine),
    Boolean(results.extras[table.seat]) &&
      h("p.hint", {}, t("phone-extras", { count: results.extras[table.seat] })),
    h("p.hint", {}, t(mine.length ? "phone-tap-to-correct" : whyNoWords(results))),
    next !== null &&
      button(
        t("menu-add"),
        () => refresh({ tab: "mine", drawer: { kind: "missed", round: results.round } }),
        "quiet",
      ),
    results.round === game.round && morePagesButton("quiet"),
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
          results.shared.map(([first], n) => ({ ...find(first), text: results.headings[n] })),
          everyone,
        ),
      ),
    results.points.map(
      (points, seat) =>
        (points !== 0 || results.words.some(isOwn(seat))) &&
        h(
          "section.group",
          { key: seat },
          sheetTitle(results, seat),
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
        results.changes.map(({ text, undone, waits }) =>
          h("li", {}, waits ? `${t("phone-waits")}: ${text}` : undone ? h("s", {}, text) : text),
        ),
      ),
    )
  );
}

function standings(game, results) {
  if (table.show) return guestStage(table.show);
  if (table.is_in_suspense) return drumroll();
  if (table.recap?.id === game.id) return recapCard();
  const own = game.seats[table.seat];
  const plays = own.presence === "playing";
  const next = plays && game.phase === "ready" && comingPicture("phone-ready-line");
  return [
    !plays && h("section.card.next", {}, h("p", {}, absence(own))),
    next && h("section.card.next", {}, h("h2", {}, next[0]), h("p", {}, next[1])),
    h("h2", {}, t("phone-tab-standings")),
    standingsList(game.board, table.seat, (side) =>
      side.players.length ? side.name : nameOf(side.seats[0]),
    ),
    game.board.some((side) => side.is_secret) && h("p.hint", {}, t("phone-suspense")),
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
    table.picture?.round === number &&
      button(t("phone-picture"), () => refresh({ drawer: { kind: "picture" } }), "quiet"),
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
      t(name === "standings" && table.show ? "setting-reveal" : `phone-tab-${name}`),
    );
  return [
    h(
      "main",
      { key: tab },
      tab !== "standings" && roundPicker(game, number),
      results && waitingChanges(results),
      results || tab === "standings" ? TABS[tab](game, results) : message("", null, true),
    ),
    h("nav", {}, Object.keys(TABS).map(tabButton)),
  ];
}

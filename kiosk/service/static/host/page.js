// The host's page: which screen belongs to the moment.

import { h } from "../dom.js";
import { keep } from "../memory.js";
import { button, message, showPage } from "../parts.js";
import { keepAwake } from "../shared/awake.js";
import { dial } from "../shared/dial.js";
import { caughtUp, follow, secondsLeft } from "../shared/feed.js";
import { searchable } from "../shared/picture.js";
import { drumroll } from "../shared/show.js";
import { tally } from "../shared/tally.js";
import { language, t } from "../text.js";
import { ready, rules, sand } from "./before-sheets.js";
import { draw, followFields, guarded, promptCard } from "./controls.js";
import { openDrawer } from "./drawers.js";
import { greet, totalsCard } from "./first-visit.js";
import { open } from "./orders.js";
import { pointing } from "./pictures.js";
import { earlierRounds, ending, standings, words } from "./results.js";
import { lobby } from "./setting-up.js";
import { sheets } from "./sheets.js";
import { goOnAfterAWord, hostStage, paceButtons } from "./show.js";
import { sound } from "./sounds.js";
import { controlsOf, hostToken, table, ui } from "./state.js";

/** @import { Control, Update } from "./types.js" */

/** @type {Record<string, (update: Update) => unknown>} */
const SCREENS = {
  lobby: (update) => [totalsCard(), prompts(update), lobby(update)],
  ready: (update) => [
    beside(update, prompts(update), update.game.phase === "ready" && ready()),
    earlierRounds(update),
  ],
  rules,
  sand,
  "time-up": ({ picture }) => [
    message(t("phone-time-up"), t("screen-explain-time_up")),
    picture && searchable(picture),
  ],
  sheets: (update) => [prompts(update), sheets(update)],
  show: (update) => update.show && hostStage(update.show),
  vote: (update) =>
    h(
      "div.centred",
      { class: update.picture && "pointed" },
      update.picture && pointing(update.picture),
      prompts(update),
    ),
  // The words are still secret, for the host too.
  question: (update) => h("div.centred", {}, prompts(update)),
  words: (update) => [
    beside(update, prompts(update), words(update)),
    earlierRounds(update, update.game.round),
  ],
  finished: (update) => [prompts(update), ending(update), earlierRounds(update)],
};

/** @param {Update["game"]} game */
function screenOf({ phase, latest, round }) {
  if (["lobby", "rules", "question", "show", "finished"].includes(phase)) return phase;
  if (["picture", "ready"].includes(phase)) return "ready";
  if (["count_in", "countdown", "paused"].includes(phase)) return "sand";
  // While a sheet is taken again, the round's results stay.
  if (["hand_in", "reading"].includes(phase) && latest?.round !== round) return "sheets";
  return phase === "time_up" ? "time-up" : "words";
}

/**
 * @param {Update} update
 * @param {unknown[]} content
 */
function beside(update, ...content) {
  return h("div.beside", {}, standings(update), h("div.stack", {}, content));
}

/** @param {Update} update */
function isPrompting({ game, show }) {
  return Boolean(game.vote) || Boolean(show?.is_stopped && controlsOf("prompt-approval").length);
}

/** @param {Update} update */
function prompts({ panels, game: { vote, seats } }) {
  const ballots = vote && seats.some((seat) => seat.has_phone) && tally(vote);
  return panels
    .filter(({ name }) => name.startsWith("prompt-"))
    .map((panel) => promptCard(panel, panel.name === "prompt-vote" && ballots));
}

/**
 * The picture has the whole page, and the letter and the time move into the header.
 * @param {Update} update
 */
function isSearching({ game, picture }) {
  return game.phase === "countdown" && Boolean(picture);
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/** @param {Update} update */
function header({ game, recap }) {
  const isOn = game.phase !== "lobby" && game.phase !== "finished";
  const title = t("phone-round-of", { number: game.round + 1, count: game.round_count });
  return h(
    "header",
    { class: isSearching(table) && "searching" },
    isSearching(table) ? dial(game, secondsLeft()) : h("span.brand", {}, isOn ? title : "Kaleidos"),
    isSearching(table) && controlsOf("main").map((control) => draw(control, "slim")),
    document.fullscreenEnabled && button(t("phone-full-screen"), toggleFullScreen, "slim.wide"),
    controlsOf("undo").length > 0 && button(t("menu-undo"), () => open({ kind: "undo" }), "slim"),
    game.phase === "lobby" &&
      recap &&
      button(t("phone-last-recap"), () => open({ kind: "last-game" }), "slim"),
    game.phase !== "lobby" && button(t("menu-title"), () => open({ kind: "game" }), "slim"),
  );
}

function footer() {
  if (table.show) return h("footer.pace", {}, !isPrompting(table) && paceButtons(table.show));
  const drawn = (/** @type {Control[]} */ controls, /** @type {string} */ style) =>
    controls.map((control) => draw(control, style));
  const rematch = controlsOf("moment").filter(({ name }) => name === "rematch");
  const lesser = controlsOf("moment").filter((control) => !rematch.includes(control));
  return h(
    "footer",
    {},
    h("div.lesser", {}, drawn(lesser, "quiet")),
    drawn([...controlsOf("without"), ...rematch], "plain"),
    drawn(controlsOf("main"), "main"),
  );
}

function tokenScreen() {
  const useToken = () => {
    keep("host-token", document.querySelector("input")?.value.trim());
    history.replaceState(null, "", location.pathname);
    caughtUp();
  };
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    useToken();
  };
  const field = { "aria-label": t("host-token"), autocapitalize: "none", autocomplete: "off" };
  return h(
    "main.narrow",
    {},
    message(t("host-token"), t("host-token-line")),
    h("form.inline", { onsubmit }, h("input", field), guarded(t("phone-save"), useToken, "main")),
  );
}

let before = { chapter: "", prompts: "", hasVote: false };

/**
 * When the game moves on, drawers close.
 * @param {Update} update
 */
function noteChanges({ game, panels }) {
  const now = {
    chapter: [game.id, game.round, screenOf(game)].join(),
    prompts: panels.flatMap(({ name }) => (name.startsWith("prompt-") ? name : [])).join(),
    hasVote: game.vote !== null,
  };
  const hasMovedOn = now.chapter !== before.chapter;
  if (hasMovedOn || (now.hasVote && !before.hasVote)) ui.drawer = null;
  if (hasMovedOn || (now.prompts && now.prompts !== before.prompts)) scrollTo(0, 0);
  before = now;
}

function drawPage() {
  if (!language) return;
  if (table.link === "token") return showPage(tokenScreen(), null);
  if (!table.game) return showPage(h("main", {}, message(t("host-offline"), null, true)), null);
  noteChanges(table);
  goOnAfterAWord();
  greet(table);
  sound(table);
  keepAwake(!["lobby", "finished"].includes(table.game.phase));
  const name = isPrompting(table) ? "vote" : screenOf(table.game);
  const page = [
    header(table),
    table.link === "down" && h("p.offline", { role: "alert" }, t("host-offline")),
    table.warnings.map((line) => h("p.warning", {}, line)),
    h(
      "main",
      { key: name, "data-phase": table.game.phase },
      table.is_in_suspense ? drumroll() : SCREENS[name](table),
    ),
    !table.is_in_suspense && !isSearching(table) && footer(),
  ];
  showPage(page, ui.drawer && openDrawer(table, ui.drawer));
  followFields();
}

// A hidden tab still has its sounds to play.
const hasWork = () => table.is_running || table.show !== null;
follow({ path: "/api/host/table", bearer: hostToken, draw: drawPage, hasWork });

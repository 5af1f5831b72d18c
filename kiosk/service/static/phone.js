// The phones' page: which screen belongs to the moment.

import { h } from "./dom.js";
import { handInScreen, tendHandIn } from "./handing-in.js";
import { badge, message, showPage } from "./parts.js";
import { noteRecap, recapDrawer } from "./recap.js";
import { resultsScreen, wordDrawer } from "./results.js";
import { joinScreen, lobbyScreen, seatDrawer } from "./seats.js";
import { follow, refresh, table, ui } from "./table.js";
import { language, t } from "./text.js";
import { voteScreen } from "./vote.js";
import { hasUnsentDraft, tendDraft, tickClock, writingScreen } from "./writing.js";

const DRAWERS = { seat: seatDrawer, word: wordDrawer, recap: recapDrawer };
const WRITING = ["count_in", "countdown", "paused"];
const COLLECTING = ["hand_in", "reading"];

function screen(game) {
  if (table.seat === null) return ["join", joinScreen];
  if (game.vote) return ["vote", voteScreen];
  if (WRITING.includes(game.phase)) return ["writing", writingScreen];
  if (COLLECTING.includes(game.phase)) return ["hand-in", handInScreen];
  if (game.phase === "time_up") {
    return ["time-up", () => h("main", {}, message(t("phone-time-up"), t("phone-look-at-kiosk")))];
  }
  return game.rounds.length ? ["results", resultsScreen] : ["lobby", lobbyScreen];
}

function header(game) {
  const isOn = game.phase !== "lobby" && game.phase !== "finished";
  const title = t("phone-round-of", { number: game.round + 1, count: game.round_count });
  const onclick = () => refresh({ drawer: { kind: "seat" } });
  return h(
    "header",
    {},
    h("span.brand", {}, isOn ? title : "Kaleidos"),
    table.seat !== null &&
      h(
        "button.me",
        { type: "button", onclick },
        h("b", {}, game.seats[table.seat].name),
        badge(table.seat),
      ),
  );
}

let shown = null;
let chapter = null;

/** What the guest had open is put away when the game moves on. A vote only interrupts it. */
function beginChapter(next) {
  if (next !== chapter) Object.assign(ui, { tab: null, round: null, drawer: null });
  chapter = next;
}

function draw() {
  const { game, link } = table;
  if (!language) return;
  if (link === "token")
    return showPage(h("main", {}, message(t("phone-scan"), t("phone-scan-how"))));
  if (!game) return showPage(h("main", {}, message(t("phone-offline"), null, true)));
  const [name, build] = screen(game);
  if (name !== shown) {
    shown = name;
    scrollTo(0, 0);
  }
  if (name !== "vote") beginChapter([name, game.rounds.length, game.phase === "finished"].join());
  document.body.classList.toggle("busy", ui.isBusy);
  tendDraft(game);
  tendHandIn(game);
  noteRecap(game);
  const warning = link === "down" && h("p.offline", { role: "alert" }, t("phone-offline"));
  const drawer = name !== "vote" && ui.drawer && DRAWERS[ui.drawer.kind](game, ui.drawer);
  showPage([header(game), warning, h("div.screen", { key: name }, build(game))], drawer);
}

follow(draw, hasUnsentDraft);
tickClock(draw);

// The phones' page: which screen belongs to the moment.

import { token } from "./api.js";
import { h } from "./dom.js";
import { followChapter } from "./guest/chapters.js";
import { hasWork, run } from "./guest/courier.js";
import { handInScreen, timeUpScreen } from "./guest/hand-in.js";
import {
  forgetOtherGames,
  leftoverBanners,
  listDrawer,
  photoDrawer,
  unsavedDrawer,
} from "./guest/leftovers.js";
import { fillFields } from "./guest/list-field.js";
import { tendLists } from "./guest/lists.js";
import { askedCard } from "./guest/more-pages.js";
import { nameOf } from "./guest/names.js";
import { COLLECTING, WRITING } from "./guest/state.js";
import { claimDrawer } from "./guest/taking-seats.js";
import { missedDrawer, wordDrawer } from "./guest/word-drawer.js";
import { badge, message, showPage } from "./parts.js";
import { noteRecap, recapDrawer } from "./recap.js";
import { resultsScreen } from "./results.js";
import { joinScreen, lobbyScreen, rulesScreen, seatDrawer } from "./seats.js";
import { follow, table } from "./shared/feed.js";
import { refresh, ui } from "./guest/actions.js";
import { keepAwake } from "./shared/awake.js";
import { pictureDrawer } from "./shared/picture.js";
import { useAudioSession } from "./shared/sounds.js";
import { language, t } from "./text.js";
import { voteScreen } from "./vote.js";
import { writingScreen } from "./writing.js";

const DRAWERS = {
  seat: seatDrawer,
  claim: claimDrawer,
  word: wordDrawer,
  missed: missedDrawer,
  recap: recapDrawer,
  list: listDrawer,
  photo: photoDrawer,
  unsaved: unsavedDrawer,
  picture: () => pictureDrawer(() => refresh({ drawer: null })),
};

function screen(game) {
  if (table.seat === null) return ["join", joinScreen];
  if (game.vote) return ["vote", voteScreen];
  if (game.rules.length) return ["rules", rulesScreen];
  if (WRITING.includes(game.phase)) return ["writing", writingScreen];
  // While another's sheet is taken again, the round's results stay.
  const hasResults = game.latest?.round === game.round && !game.seats[table.seat].may_hand_in;
  if (COLLECTING.includes(game.phase) && !hasResults) return ["hand-in", handInScreen];
  if (game.phase === "time_up") return ["time-up", timeUpScreen];
  return game.rounds.length ? ["results", resultsScreen] : ["lobby", lobbyScreen];
}

function ownName(game) {
  const seat = game.seats[table.seat];
  return seat.is_named ? seat.name : "";
}

function header(game) {
  const isOn = game.phase !== "lobby" && game.phase !== "finished";
  const title = t("phone-round-of", { number: game.round + 1, count: game.round_count });
  const onclick = () => refresh({ drawer: { kind: "seat" }, name: ownName(game) });
  return h(
    "header",
    {},
    h("span.brand", {}, isOn ? title : "Kaleidos"),
    table.seat !== null &&
      h(
        "button.me",
        { type: "button", onclick },
        h("b", {}, nameOf(table.seat)),
        badge(table.seat),
      ),
  );
}

let shown = null;

function draw() {
  const { game, link } = table;
  if (!language) return;
  const help = h("p.hint", {}, t("phone-mobile-data"));
  if (link === "token")
    return showPage(h("main", {}, message(t("phone-scan"), t("phone-scan-how")), help));
  if (!game) return showPage(h("main", {}, message(t("phone-offline"), null, true), help));
  const [name, build] = screen(game);
  if (name !== shown) {
    shown = name;
    scrollTo(0, 0);
  }
  followChapter(name);
  keepAwake(table.seat !== null && !["lobby", "finished"].includes(game.phase));
  document.body.classList.toggle("busy", ui.isBusy);
  noteRecap(game);
  const warning =
    link === "down" &&
    h("p.offline", { role: "alert" }, t("phone-offline"), h("small", {}, t("phone-mobile-data")));
  const drawer = name !== "vote" && ui.drawer && DRAWERS[ui.drawer.kind](game, ui.drawer);
  showPage(
    [
      header(game),
      warning,
      leftoverBanners(),
      askedCard(),
      h("div.screen", { key: name }, build(game)),
    ],
    drawer,
  );
  fillFields();
}

function onNews() {
  forgetOtherGames();
  tendLists();
  run();
}

useAudioSession("ambient");
follow({ path: "/api/table", bearer: token, draw, hasWork, onNews });
addEventListener("storage", () => document.hidden || draw());

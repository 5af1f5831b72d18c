// When the game moves on, the phone moves with it.

import { toast } from "../parts.js";
import { table } from "../shared/feed.js";
import { t } from "../text.js";
import { ui } from "./actions.js";

/** @import { Game } from "../shared/types.js" */

const AFTER_THE_WORDS = ["standings", "picture", "ready", "finished"];

let before = { chapter: "", moment: "", hasSeat: false };

/** @param {Game} game */
export function tabOfTheMoment(game) {
  return game.phase === "show" || AFTER_THE_WORDS.includes(game.phase) ? "standings" : "mine";
}

/**
 * A new screen puts away what was open, though a vote only interrupts it. Within the results, the
 * guest's choice of tab lasts until the game needs her elsewhere.
 * @param {string} screen
 */
export function followChapter(screen) {
  const { game, seat } = table;
  if (before.hasSeat && seat === null) toast(t("phone-seat-gone"), { isError: true });
  before.hasSeat = seat !== null;
  if (screen === "vote") return;
  const isAsked = game.latest?.words.some((word) => word.ask && word.seat === seat);
  const chapter = [screen, game.rounds.length, game.phase === "finished"].join();
  const moment = [
    chapter,
    tabOfTheMoment(game) !== "mine" && game.phase,
    isAsked,
    table.is_in_suspense,
  ].join();
  if (chapter !== before.chapter) ui.drawer = null;
  if (moment !== before.moment) Object.assign(ui, { tab: null, round: null });
  before = { ...before, chapter, moment };
}

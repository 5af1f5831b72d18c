// Whatever the guest wrote or sent that the game went on without. A banner tells of each until it
// counts or the guest lets it go, and its drawer offers what can still be done.

import { h } from "../dom.js";
import { button, drawer } from "../parts.js";
import { table } from "../shared/feed.js";
import { excuse, t } from "../text.js";
import { act, refresh } from "./actions.js";
import { photoTrouble, run } from "./courier.js";
import { listField } from "./list-field.js";
import { allLists, changeList, commit, dropLists, hasChange, isOwed, listAt } from "./lists.js";
import { forgetPhoto, lastPhoto } from "./photo-note.js";
import { isInPlay, isTypedIn, ownRound } from "./state.js";
import { dropWords, unsavedWord } from "./unsaved-word.js";

/**
 * @typedef {import("./lists.js").List} List
 * @typedef {import("./state.js").Place} Place
 * @typedef {"change" | "unsent" | "waiting" | "left_out" | "nothing_new" | "replaced" | "gone"} Fate
 */

const close = () => refresh({ drawer: null });

/**
 * @param {List} list
 * @returns {Fate | null} Null if there is nothing to tell.
 */
function fateOf(list) {
  const isBlank = !list.text.trim() && !isOwed(list);
  if (isInPlay(list) || (!hasChange(list) && (list.isSettled || isBlank))) return null;
  const round = ownRound(list);
  // What the kiosk has for a seat that this phone has left is no longer this phone's concern.
  const isElsewhere = list.seat !== table.seat && list.game === table.game.id;
  if (isElsewhere && !isOwed(list) && !hasChange(list)) return null;
  if (!round) return "gone";
  if (hasChange(list)) return "change";
  if (isOwed(list)) return "unsent";
  if (list.late !== null) return round.late === "admitted" ? null : (round.late ?? "waiting");
  return isTypedIn(round.stage) ? null : "replaced";
}

/**
 * Nothing can be done about a game that is gone. Only a list that was lost by its being cut short
 * is told of, in the lobby that follows.
 */
export function forgetOtherGames() {
  const { id } = table.game;
  const isNews = (/** @type {List} */ list) =>
    id === null && list.game !== table.recap?.id && (isOwed(list) || hasChange(list));
  dropLists((list) => list.game !== id && !isNews(list));
  dropWords((word) => word.game !== id);
  if (lastPhoto() && lastPhoto()?.game !== id) forgetPhoto();
}

/**
 * @param {string} text
 * @param {{kind: string}} opens
 */
function banner(text, opens) {
  const onclick = () => refresh({ drawer: opens });
  return h("button.leftover", { type: "button", key: JSON.stringify(opens), onclick }, text);
}

export function leftoverBanners() {
  const [photo, word] = [photoTrouble(), unsavedWord()];
  return [
    allLists().map((list) => {
      const [fate, { game, round, letter }] = [fateOf(list), list];
      const opens = { kind: "list", game, round, letter };
      const isKnown = fate === "waiting" && list.knowsItWaits;
      return fate && !isKnown && banner(t(`phone-fate-${fate}`, { letter }), opens);
    }),
    photo &&
      !isInPlay(photo) &&
      banner(t(`phone-fate-${photo.fate}`, { letter: photo.letter }), { kind: "photo" }),
    word && banner(t("phone-fate-word", { word: word.typed }), { kind: "unsaved" }),
  ];
}

/**
 * @param {List} list
 * @param {Fate} fate
 */
function remedy(list, fate) {
  const askHost = () => {
    commit(list);
    run();
    close();
  };
  const add = async () => {
    const text = listAt(list).edit;
    if (await act("/api/missed", { round: list.round, text, is_whole_list: true })) letGo(list);
  };
  const hasSheet = ["read", "typed"].includes(ownRound(list)?.stage ?? "");
  if (fate === "change" && hasSheet && table.game.may_rule) {
    return button(t("phone-add-new"), add, "main");
  }
  const mayAsk = ["change", "left_out", "replaced"].includes(fate);
  return mayAsk && button(t("phone-ask-host"), askHost, "main");
}

/** @param {List} list */
function letGo(list) {
  // A list that is in stays watched, though its change is given up.
  const isSettled = list.isSettled || fateOf(listAt(list)) !== "change";
  changeList(list, { edit: null, refusal: null, isSettled });
  close();
}

/**
 * @param {unknown} _game
 * @param {Place} place
 */
export function listDrawer(_game, place) {
  const list = listAt(place);
  const fate = fateOf(list);
  if (!fate) return null;
  const understood = () => {
    changeList(list, { knowsItWaits: true });
    close();
  };
  return drawer(
    t(`phone-fate-${fate}`, { letter: list.letter }),
    close,
    h("p.hint", {}, t(`phone-fate-${fate}-line`)),
    fate === "change"
      ? listField(list, "edit")
      : h("p.typed", {}, hasChange(list) ? list.edit : list.text),
    list.refusal && h("p.trouble", {}, excuse({ code: list.refusal })),
    remedy(list, fate),
    fate === "waiting"
      ? button(t("phone-understood"), understood)
      : button(t("phone-do-without"), () => letGo(list)),
  );
}

export function photoDrawer() {
  const photo = photoTrouble();
  const understood = () => {
    forgetPhoto();
    close();
  };
  return (
    photo &&
    drawer(
      t(`phone-fate-${photo.fate}`, { letter: photo.letter }),
      close,
      photo.refusal && h("p.trouble", {}, excuse(photo.refusal)),
      h("p.hint", {}, t(`phone-fate-${photo.fate}-line`)),
      button(t("phone-understood"), understood),
    )
  );
}

export function unsavedDrawer() {
  const word = unsavedWord();
  if (!word) return null;
  const letGoOfWord = () => {
    dropWords((each) => each === word);
    close();
  };
  return drawer(
    t("phone-fate-word", { word: word.typed }),
    close,
    table.game.may_rule
      ? button(t("phone-go-on"), () => refresh({ drawer: word.drawer }), "main")
      : h("p.hint", {}, t("phone-fate-word-line")),
    button(t("phone-do-without"), letGoOfWord),
  );
}

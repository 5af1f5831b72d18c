// The front page of `kaleidos serve`: a group with no kiosk photographs its sheets and gets points.

import { request, token } from "./api.js";
import { h } from "./dom.js";
import { keep, recall } from "./memory.js";
import { badge, button, message, showPage, toast } from "./parts.js";
import { askForPhotos, shrink, thumbnail } from "./photo.js";
import { entryDrawer, reportScreen } from "./score-report.js";
import { page } from "./score-state.js";
import { browserLanguage, excuse, language, LANGUAGES, t, useLanguage } from "./text.js";

const MAX_SHEETS = 12;
const SCORE_TIMEOUT_S = 600;

function addPlayer() {
  const player = { name: "", points: [], file: null, text: null };
  if (page.players.length >= MAX_SHEETS) return null;
  page.change({ players: [...page.players, player] });
  return player;
}

/** The first file goes to `player`, and any others to those who have no sheet yet. */
async function addFiles(player, files) {
  for (const [index, file] of files.entries()) {
    const owner = index
      ? (page.players.find((each) => !each.file && each.text === null) ?? addPlayer())
      : player;
    if (!owner) return toast(t("phone-score-too-many"), { isError: true });
    const isList = /\.txt$/i.test(file.name);
    Object.assign(owner, {
      file: isList ? file : await shrink(file),
      isList,
      fileName: file.name,
      text: null,
    });
    owner.thumb = await thumbnail(owner.file);
    page.change();
  }
}

async function score() {
  const form = new FormData();
  for (const [name, value] of Object.entries(page.round())) form.append(name, value);
  page.players.forEach((player, seat) => {
    const name = `${seat + 1}${player.file && !player.isList ? ".jpg" : ".txt"}`;
    form.append("sheet", player.file ?? new Blob([player.text ?? ""]), name);
  });
  page.change({ isBusy: true, trouble: null });
  try {
    const report = await request("/api/score?crops=true", form, { timeoutS: SCORE_TIMEOUT_S });
    report.crops.forEach((jpegs, seat) =>
      jpegs.forEach((jpeg, index) => {
        report.sheets[seat].entries[index].ink = jpeg && `data:image/jpeg;base64,${jpeg}`;
      }),
    );
    page.change({ report, isBusy: false });
    scrollTo(0, 0);
  } catch (refusal) {
    const seat = Number.parseInt(refusal.message, 10) - 1;
    const whose = page.players[seat] ? `${page.name(seat)}: ` : "";
    page.change({
      isBusy: false,
      needsToken: refusal.code === "token",
      trouble: whose + excuse(refusal),
    });
  }
}

function playerCard(player, seat) {
  const pick = (camera) => () =>
    askForPhotos((files) => addFiles(player, files), { camera, multiple: !camera });
  const set = (changes) => {
    Object.assign(player, changes);
    page.change();
  };
  const remove = () => page.change({ players: page.players.filter((each) => each !== player) });
  const note = (field) => (event) => set({ [field]: event.target.value });
  player.key ??= Math.random();
  return h(
    "li.card.player",
    { key: player.key },
    h(
      "div.inline",
      {},
      badge(seat),
      h("input", {
        value: player.name,
        maxlength: 16,
        placeholder: page.name(seat),
        "aria-label": t("phone-player"),
        oninput: note("name"),
      }),
      player.file &&
        (player.thumb
          ? h("img.thumb", { src: player.thumb, alt: player.fileName })
          : h("small", {}, player.fileName)),
      page.players.length > 1 &&
        button("×", remove, "quiet", { "aria-label": t("phone-score-remove") }),
    ),
    player.text !== null &&
      h(
        "textarea.list",
        {
          rows: 4,
          placeholder: t("phone-list-hint"),
          "aria-label": page.name(seat),
          autocapitalize: "none",
          oninput: note("text"),
        },
        player.text,
      ),
    h(
      "div.choices",
      {},
      button(t("phone-score-camera"), pick(true)),
      button(t("phone-score-file"), pick(false)),
      button(t("phone-score-type"), () => set({ text: player.text ?? "", file: null })),
    ),
  );
}

function letterTiles() {
  return h(
    "div.alphabet",
    { role: "group", "aria-label": t("phone-score-letter") },
    [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) =>
      h(
        "button.tile",
        {
          type: "button",
          disabled: page.earlier.includes(letter),
          "aria-pressed": String(letter === page.letter),
          onclick: () => page.change({ letter }),
        },
        letter,
      ),
    ),
  );
}

function sheetsScreen() {
  const hasSheet = page.players.some((player) => player.file || player.text?.trim());
  const lack = !page.letter ? "phone-score-letter" : !hasSheet && "phone-score-sheets";
  return [
    h(
      "main",
      {},
      h("p.hint", {}, t("phone-score-line")),
      h("h2", {}, t("phone-score-letter")),
      letterTiles(),
      h("h2", {}, t("phone-score-sheets")),
      h("ul.players", {}, page.players.map(playerCard)),
      page.players.length < MAX_SHEETS && button(t("menu-add-player"), addPlayer, "quiet"),
      page.earlier &&
        button(
          t("phone-score-new-game"),
          () => confirm(t("confirm-new-game")) && page.newGame(),
          "quiet",
        ),
      h("a.hint", { href: "/openapi.json" }, "OpenAPI"),
    ),
    h(
      "footer",
      {},
      page.trouble && h("p.trouble", { role: "alert" }, page.trouble),
      button(t(lack || "phone-score-go"), score, "main", { disabled: Boolean(lack) }),
    ),
  ];
}

function tokenScreen() {
  const onsubmit = (event) => {
    event.preventDefault();
    keep("token", event.target.elements.token.value.trim());
    history.replaceState(null, "", location.pathname);
    page.change({ needsToken: false, trouble: null });
  };
  return h(
    "main",
    {},
    message(t("phone-score-token"), t("phone-score-token-line")),
    h(
      "form.inline",
      { onsubmit },
      h("input", {
        name: "token",
        required: true,
        "aria-label": t("phone-score-token"),
        autocapitalize: "none",
        autocomplete: "off",
      }),
      h("button.button.main", {}, t("phone-save")),
    ),
  );
}

function header() {
  const onchange = ({ target }) => useLanguage(keep("language", target.value)).then(draw);
  return h(
    "header",
    {},
    h("span.brand", {}, "Kaleidos"),
    h(
      "select",
      { "aria-label": t("setting-language"), onchange, disabled: Boolean(page.report) },
      LANGUAGES.map((code) =>
        h("option", { value: code, selected: code === language }, t(`language-${code}`)),
      ),
    ),
  );
}

function screen() {
  if (page.needsToken || !token()) return ["token", tokenScreen()];
  if (page.isBusy) return ["busy", h("main", {}, message(t("phone-reading"), null, true))];
  return page.report ? ["report", reportScreen()] : ["sheets", sheetsScreen()];
}

function draw() {
  const [key, content] = screen();
  showPage([header(), h("div.screen", { key }, content)], page.opened && entryDrawer(page.opened));
}

page.onChange = draw;
useLanguage(recall("language") ?? browserLanguage()).then(draw);

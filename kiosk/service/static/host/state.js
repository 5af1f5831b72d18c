// The table as the host sees it, what is open in this tab, and the images that they refer to.

import { keep, recall } from "../memory.js";
import { table as anyTable } from "../shared/feed.js";
import { fetchOnce } from "../shared/fetching.js";

/** @import { Control, Drawer, Update } from "./types.js" */

const IMAGES_AT_ONCE = 50;

export const table = /** @type {typeof anyTable & Update} */ (anyTable);

export const ui = {
  /** @type {Drawer | null} */
  drawer: null,
  /** @type {Set<string>} */
  unfolded: new Set(),
};

/** The link's token, else the last link's. A guest's page in the same browser keeps its own. */
export function hostToken() {
  try {
    const inLink = decodeURIComponent(location.hash.slice(1));
    if (inLink) keep("host-token", inLink);
  } catch {
    // A mangled link: the token from last time may still do.
  }
  return String(recall("host-token") ?? recall("token") ?? "").replace(/[^ -~]/g, "");
}

/**
 * @param {string} name
 * @param {number | null} seat
 * @returns {Control[]}
 */
export function controlsOf(name, seat = null) {
  return table.panels.find((x) => x.name === name && x.seat === seat)?.controls ?? [];
}

/** @type {Map<string, string | null>} */
const images = new Map();
/** @type {Set<string>} */
const wanted = new Set();
let isFetching = false;
let revealed = 0;

/**
 * A crop or a photo's thumbnail, once it has come. Those of one drawing are fetched together.
 * @param {string | null} name
 */
export function image(name) {
  // A photo comes veiled until its round is revealed.
  if (revealed !== table.game.rounds.length) images.clear();
  revealed = table.game.rounds.length;
  if (name && !images.has(name)) {
    wanted.add(name);
    queueMicrotask(fetchImages);
  }
  return (name && images.get(name)) || null;
}

async function fetchImages() {
  const names = [...wanted].filter((name) => !images.has(name)).slice(0, IMAGES_AT_ONCE);
  if (isFetching || !names.length) return;
  isFetching = true;
  wanted.clear();
  const asOf = revealed;
  const query = new URLSearchParams(names.map((name) => ["name", name]));
  await fetchOnce(`/api/host/pictures?${query}`, (/** @type {Record<string, string>} */ urls) => {
    for (const name of asOf === revealed ? names : []) images.set(name, urls[name] ?? null);
  });
  isFetching = false;
  fetchImages();
}

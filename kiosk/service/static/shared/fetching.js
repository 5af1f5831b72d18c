// Fetching what the table refers to. A screen asks while it is drawn, and is drawn again later.

import { pause } from "../api.js";
import { ask, redraw, table } from "./feed.js";

const RETRY_S = 3;

/** @type {Set<string>} */
const underWay = new Set();

/**
 * Fetch `path` unless it is on its way, then draw again. A failure waits before the next try.
 * @template T
 * @param {string} path
 * @param {(answer: T) => unknown} take
 */
export async function fetchOnce(path, take) {
  if (underWay.has(path)) return;
  underWay.add(path);
  await ask(path).then(take, () => pause(RETRY_S));
  underWay.delete(path);
  redraw();
}

/** @type {Map<string, {version: string, answer: unknown}>} */
const answers = new Map();

/**
 * The latest answer to `path`, if one has come. It is asked for again when `version` changes.
 * @param {string} path
 */
export function fetched(path, version = table.version) {
  const known = answers.get(path);
  if (known?.version !== version) {
    fetchOnce(path, (answer) => answers.set(path, { version, answer }));
  }
  return known?.answer;
}

/** @param {string} prefix Of the paths whose answers are not to be shown again. */
export function forget(prefix) {
  for (const path of answers.keys()) if (path.startsWith(prefix)) answers.delete(path);
}

/**
 * A revealed round's words. One that is not the latest is missing until it has been fetched.
 * @param {number} number
 */
export function roundResults(number) {
  const { id, latest, rounds, board } = table.game;
  const title = rounds.find(({ round }) => round === number);
  if (!title) return undefined;
  if (latest?.round === number) return latest;
  const answer = fetched(`/api/rounds/${number}?game=${id}`, JSON.stringify([title, board]));
  return /** @type {import("./types.js").Round | undefined} */ (answer);
}

// Handwriting, as data URLs. Each is missing until it has come.

import { fetchOnce } from "../shared/fetching.js";

/** @type {Map<string, string | null>} */
const crops = new Map();

/**
 * A sheet's crops come together.
 * @param {number} round
 * @param {number} seat
 * @param {string | null} name
 */
export function ink(round, seat, name) {
  return crop(`/api/rounds/${round}/crops/${seat}`, name);
}

/** @param {string | null} name */
export function signature(name) {
  return crop("/api/signatures", name);
}

/**
 * @param {string} path
 * @param {string | null} name
 */
function crop(path, name) {
  if (!name) return null;
  if (!crops.has(name)) {
    fetchOnce(path, (/** @type {Record<string, string>} */ jpegs) => {
      crops.set(name, null); // If the kiosk has it no more, it is not asked for again.
      for (const each in jpegs) crops.set(each, `data:image/jpeg;base64,${jpegs[each]}`);
    });
  }
  return crops.get(name) ?? null;
}

// What is open on this phone, and acting on the game.

import { toast } from "../parts.js";
import { ask, redraw } from "../shared/feed.js";
import { excuse } from "../text.js";

export const ui = {
  /** @type {string | null} Null for the one that the moment calls for. */
  tab: null,
  /** @type {number | null} */
  round: null,
  /** @type {({kind: string} & Record<string, unknown>) | null} */
  drawer: null,
  /** @type {string | null} */
  name: null,
  isBusy: false,
};

/** @param {Partial<typeof ui>} changes */
export function refresh(changes = {}) {
  Object.assign(ui, changes);
  redraw();
}

/**
 * Send an action, once however often it is tapped. If the game takes it, `ui` gets `changes`.
 * @param {string} path
 * @param {object} body
 * @param {Partial<typeof ui>} changes
 */
export async function act(path, body, changes = { drawer: null }) {
  if (ui.isBusy) return false;
  refresh({ isBusy: true });
  try {
    await ask(path, body);
    refresh({ isBusy: false, ...changes });
    return true;
  } catch (refusal) {
    toast(excuse(refusal), { isError: true });
    refresh({ isBusy: false });
    return false;
  }
}

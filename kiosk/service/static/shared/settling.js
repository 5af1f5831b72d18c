// A tap is meant for what stood there when the finger set off. So a control takes none just after
// it has appeared, moved or changed its label, whether through a double tap or another's action.

const SETTLE_MS = 450;
const MOVED_PX = 12;

/** @type {WeakMap<Element, number>} */
const changedMs = new WeakMap();

function survey() {
  const controls = [...document.querySelectorAll("button, a, [data-control]")];
  const look = (/** @type {Element} */ control) => ({
    label: control.getAttribute("data-control") ?? control.textContent,
    box: control.getBoundingClientRect(),
    isCovered: control.closest("[inert]") !== null,
  });
  return new Map(controls.map((control) => [control, look(control)]));
}

/**
 * Change the page, and note which controls that has put in a new place.
 * @param {() => void} change
 */
export function unsettle(change) {
  const before = survey();
  change();
  for (const [control, { label, box, isCovered }] of survey()) {
    const old = before.get(control);
    const isAsItWas =
      old?.label === label &&
      old.isCovered === isCovered &&
      Math.hypot(old.box.x - box.x, old.box.y - box.y) < MOVED_PX;
    if (!isAsItWas) changedMs.set(control, performance.now());
  }
}

/**
 * Whether this tap came too soon to be meant for the control that it met.
 * @param {UIEvent} event
 */
export function isTooSoon(event) {
  const control = /** @type {Element} */ (event.target).closest("button, a, [data-control]");
  const sinceMs = control && changedMs.get(control);
  return Boolean(sinceMs && event.timeStamp - sinceMs < SETTLE_MS);
}

addEventListener(
  "click",
  (event) => {
    // A key's click has no count, and goes where the focus is.
    if (!event.detail || !isTooSoon(event)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// Which part of the picture is in its frame: pinching, panning, the wheel and a double tap.

/** @typedef {{x: number, y: number}} Point */

const MAX_ZOOM = 8;
const TAP_ZOOM = 3;
const SLOP_PX = 10;
const DOUBLE_TAP_MS = 350;

/** At `zoom` 1 the whole picture fits. `x` and `y` are the shares of it at the frame's middle. */
let view = { of: "", aspect: 1, zoom: 1, x: 0.5, y: 0.5 };
/** @type {Map<number, Point>} */
const fingers = new Map();
let touch = { travelPx: 0, lastTapMs: -Infinity };

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}

/** The frame, and the picture's size in it. A page has one picture at a time. */
function measure() {
  const frame = /** @type {HTMLElement | undefined} */ (
    [...document.querySelectorAll(".frame")].at(-1)
  );
  if (!frame?.clientWidth || !frame.clientHeight) return null;
  const widths = [frame.clientWidth, frame.clientHeight * view.aspect];
  const filling = Math.max(...widths) / Math.min(...widths);
  view.zoom = clamp(view.zoom || filling, 1, MAX_ZOOM);
  const width = Math.min(...widths) * view.zoom;
  return { frame, width, height: width / view.aspect };
}

function place() {
  const { frame, width = 0, height = 0 } = measure() ?? {};
  if (!frame) return;
  const [marginX, marginY] = [frame.clientWidth / width, frame.clientHeight / height].map((seen) =>
    Math.min(0.5, seen / 2),
  );
  view.x = clamp(view.x, marginX, 1 - marginX);
  view.y = clamp(view.y, marginY, 1 - marginY);
  const left = frame.clientWidth / 2 - view.x * width;
  const top = frame.clientHeight / 2 - view.y * height;
  for (const [name, px] of Object.entries({ left, top, width, height })) {
    frame.style.setProperty(`--${name}`, `${px}px`);
  }
}

addEventListener("resize", place);

/**
 * The place in the picture, as shares of it, that is at this point of the window.
 * @param {Point} point
 */
function spotAt({ x, y }) {
  const { frame, width = 1, height = 1 } = measure() ?? {};
  const box = frame?.getBoundingClientRect() ?? new DOMRect();
  return {
    x: view.x + (x - box.x - box.width / 2) / width,
    y: view.y + (y - box.y - box.height / 2) / height,
  };
}

/**
 * Zoom by `factor`, and bring what was at `from` to `to`.
 * @param {Point} from
 * @param {Point} to
 * @param {number} factor
 */
function move(from, to, factor) {
  const held = spotAt(from);
  view.zoom *= factor;
  const found = spotAt(to);
  view.x += held.x - found.x;
  view.y += held.y - found.y;
  place();
}

/** The middle of the fingers, and how far they are apart. */
function grip() {
  const [one, other = one] = fingers.values();
  const spread = Math.hypot(one.x - other.x, one.y - other.y) || 1;
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread };
}

/** @param {PointerEvent} event */
function onpointerdown({ pointerId, x, y, isPrimary, currentTarget }) {
  // A finger that was down when the picture went away is never heard of again.
  if (isPrimary) fingers.clear();
  touch.travelPx = isPrimary ? 0 : Infinity;
  fingers.set(pointerId, { x, y });
  /** @type {Element} */ (currentTarget).setPointerCapture(pointerId);
}

/** @param {PointerEvent} event */
function onpointermove({ pointerId, x, y }) {
  if (!fingers.has(pointerId)) return;
  const from = grip();
  fingers.set(pointerId, { x, y });
  const to = grip();
  touch.travelPx += Math.hypot(to.x - from.x, to.y - from.y);
  move(from, to, to.spread / from.spread);
}

/** @param {Point} point */
function zoomOnSecondTap(point) {
  const isSecond = performance.now() - touch.lastTapMs < DOUBLE_TAP_MS;
  touch = { ...touch, lastTapMs: isSecond ? -Infinity : performance.now() };
  if (isSecond) move(point, point, view.zoom > 1 ? 1 / view.zoom : TAP_ZOOM);
}

/**
 * The handlers of a frame in which the picture can be moved.
 * @param {((spot: Point) => void) | false} onPoint Takes a tap on the picture.
 */
export function gestures(onPoint) {
  const onpointerup = (/** @type {PointerEvent} */ event) => {
    if (!fingers.delete(event.pointerId) || touch.travelPx > SLOP_PX) return;
    const spot = spotAt(event);
    if (!onPoint) zoomOnSecondTap(event);
    else if (Object.values(spot).every((share) => share >= 0 && share <= 1)) onPoint(spot);
  };
  const onwheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    move(event, event, Math.exp(-event.deltaY / 400));
  };
  const onpointercancel = (/** @type {PointerEvent} */ event) => fingers.delete(event.pointerId);
  return { onpointerdown, onpointermove, onpointerup, onpointercancel, onwheel };
}

/**
 * Call this while drawing a frame. The view is kept for as long as `of` stays the same.
 * @param {string} of
 * @param {number} aspect
 * @param {boolean} fills It begins by filling the frame, and not whole.
 */
export function useView(of, aspect, fills) {
  if (view.of !== of) view = { of, aspect, zoom: fills ? 0 : 1, x: 0.5, y: 0.5 };
  queueMicrotask(place);
}

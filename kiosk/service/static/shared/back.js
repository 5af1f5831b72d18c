// The browser's Back closes the topmost element that has `data-back`, by a "close" event.
// While there is one, it has an entry in the history.

let isGoingBack = false;

function topmost() {
  return [...document.querySelectorAll("[data-back]")].at(-1);
}

function hasEntry() {
  return history.state?.isDrawer === true;
}

/** Call this after drawing. */
export function followBack() {
  const isOpen = Boolean(topmost());
  if (isGoingBack || isOpen === hasEntry()) return;
  if (isOpen) {
    history.pushState({ isDrawer: true }, "");
  } else {
    isGoingBack = true;
    history.back();
  }
}

addEventListener("popstate", () => {
  const isOwnDoing = isGoingBack;
  isGoingBack = false;
  if (isOwnDoing || hasEntry()) followBack();
  else topmost()?.dispatchEvent(new Event("close"));
});

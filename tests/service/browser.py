"""Real Chromium at phone size. Each phone has its own storage, and reports what went wrong."""

import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

WAIT_MS = int(os.environ.get("KALEIDOS_TEST_WAIT_MS", "60000"))

# The shell is the same engine without a browser's own windows, and takes half the time.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
# A control takes no tap just after it appears. This spares the tests that wait.
UNHURRIED = """Object.defineProperty(UIEvent.prototype, "timeStamp", {get: () => Infinity})"""
_WATCH_NOTICES = """([text, waitMs]) => ({seen: new Promise((resolve, reject) => {
    const box = document.querySelector("#toast");
    setTimeout(() => reject(new Error(`no notice says ${text}`)), waitMs);
    new MutationObserver(() => box.textContent.includes(text) && resolve({
        bottom: box.getBoundingClientRect().bottom,
        is_warning: Boolean(box.querySelector(".error")),
    })).observe(box, {childList: true});
})})"""


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not installed")
    expect.set_options(timeout=WAIT_MS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path) as browser,
    ):
        yield browser


@contextmanager
def phone_page(browser, url, width=375, is_hurried=False):
    """A page that must end without a script's error or a request to anywhere else."""
    faults = []
    origin = "{0.scheme}://{0.netloc}".format(urlsplit(url))

    def note_request(request):
        if not request.url.startswith((origin, f"blob:{origin}", "data:")):
            faults.append(request.url)

    def note_message(message):
        # The browser itself logs each refusal and each lost connection.
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    screen = {"width": width, "height": 667}
    with browser.new_context(
        viewport=screen, is_mobile=True, has_touch=True, reduced_motion="reduce", locale="en-GB"
    ) as context:
        context.set_default_timeout(WAIT_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", note_request)
        context.on("console", note_message)
        if not is_hurried:
            context.add_init_script(UNHURRIED)
        page = context.new_page()
        page.goto(url)
        yield page
    assert faults == []


def tap(page, label):
    page.get_by_role("button", name=label).first.tap()


def sees(page, text):
    expect(page.locator("#app")).to_contain_text(text)


def join(page, name, seat):
    page.locator("#name").press_sequentially(name)
    page.locator("button.seat").nth(seat).tap()
    expect(page.locator(".me")).to_have_text(f"{name}{seat + 1}")


def upload(page, label, *files):
    """Tap a button, and answer the phone's camera with files given as (name, content)."""
    kinds = {"jpg": "image/jpeg", "heic": "image/heic", "txt": "text/plain"}
    with page.expect_file_chooser() as chooser:
        tap(page, label)
    chooser.value.set_files(
        [{"name": n, "mimeType": kinds[n.split(".")[-1]], "buffer": data} for n, data in files]
    )


@contextmanager
def notice(page, text):
    """Wait for the notice that the block brings about, however soon it fades on a slow machine."""
    watch = page.evaluate_handle(_WATCH_NOTICES, [text, WAIT_MS])
    shown = {}
    yield shown
    shown.update(watch.evaluate("(watch) => watch.seen"))


def wake(page):
    """What a phone tells the page when its screen is unlocked."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

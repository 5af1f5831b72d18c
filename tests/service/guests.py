"""One guest's phone in a browser, at a table whose other players use the routes."""

from playwright.sync_api import expect

from kiosk.game import events
from kiosk.game.menus import current_menu
from kiosk.game.record import Phase
from tests.service.browser import fits, join, sees, tap, wake


class Guest:
    def __init__(self, page, table, others):
        self.page, self.table, self.others = page, table, others

    game = property(lambda self: self.table.state.game)
    field = property(lambda self: self.page.get_by_label("Your list"))
    banners = property(lambda self: self.page.locator(".leftover"))

    def join(self, name="Ann", seat=0):
        join(self.page, name, seat)

    def tap(self, label):
        tap(self.page, label)

    def sees(self, text):
        sees(self.page, text)
        assert fits(self.page)

    def words(self, seat=0, number=-1):
        """What the game has of this seat's sheet."""
        round_ = self.game.rounds[number]
        typed = (page.sheet for page in round_.hand_ins[seat].pages)
        sheet = round_.sheets[seat] if round_.revealed else next(typed, None)
        return [entry.text for entry in sheet.entries] if sheet else None

    def write(self, text):
        """Type a list while the next round's sand runs. `#` stands for the letter."""
        self.table.go_to(Phase.COUNTDOWN)
        expect(self.page.locator(".letter")).to_have_text(self.game.round.letter)
        if not self.field.count():
            self.tap("Type my list")
        self.field.fill(text.replace("#", self.game.round.letter.lower()))

    def others_hand_in(self, text="#ar"):
        text = text.replace("#", self.game.round.letter.lower())
        for other in self.others:
            assert other.do("list", round=len(self.game.rounds) - 1, text=text).is_success

    def at_kiosk(self, *keys):
        """Choose these items from the kiosk's main menu, wherever a hold first leads."""
        for _ in range(3):
            menu = current_menu(self.table.state)
            labels = [item.label.key for item in menu.items] if menu else []
            if keys[0] in labels:
                break
            if "menu-title" in labels:
                self.table.choose("menu-title")
            else:
                self.table.clock_s += 5
                self.table.submit(events.Hold())
        for key in keys:
            self.table.choose(key)

    def is_approved(self):
        self.sees("Waits for the host")
        self.table.choose("approval-give")

    def go_offline(self):
        self.page.context.set_offline(True)
        wake(self.page)
        self.sees("Looking for the game")

    def go_online(self):
        self.page.context.set_offline(False)
        wake(self.page)
        expect(self.page.locator(".offline")).to_be_hidden()

    def close_tab(self):
        """As a phone does to free memory: the page is told nothing, and only its storage stays."""
        self._context, self._url = self.page.context, self.page.url
        self.page.close(run_before_unload=False)

    def open_tab(self):
        self._context.set_offline(False)
        self.page = self._context.new_page()
        self.page.goto(self._url)

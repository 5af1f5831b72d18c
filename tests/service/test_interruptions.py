"""A whole game in Chromium, with a lost connection and a discarded tab in every phase."""

from playwright.sync_api import expect

from kiosk.game import events, results
from kiosk.game.handing_in import photos_to_read
from kiosk.game.record import Phase
from kiosk.game.state import SUSPENSE_S
from kiosk.rules.sheets import Entry, Question, Reading, Sheet
from tests.service.guests import Guest
from tests.service.rig import HandTable, until


class Unlucky(Guest):
    phases = frozenset()

    def suffers(self, text, field=None):
        """Each mishap leaves the page as it was, with nothing to report."""
        self.phases |= {self.game.phase}

        def is_as_it_was():
            self.sees(text)
            if field is not None:
                expect(self.field).to_have_value(field)
            expect(self.banners).to_have_count(0)

        is_as_it_was()
        if field is not None:
            self.page.reload()
            is_as_it_was()
        self.go_offline()
        self.go_online()
        is_as_it_was()
        self.close_tab()
        self.open_tab()
        is_as_it_was()


def test_every_phase_outlasts_every_mishap(serve, open_phone, connect):
    table = HandTable(players=3, hourglass_s=600, pictures="choice", letters="BC", rounds=2)
    host = serve(table)
    bo = connect(host, "Bo")
    bo.do("seat", seat=1, name="Bo")
    ann = Unlucky(open_phone(host.url), table, [])
    ann.join()
    ann.suffers("You’re in!")
    table.go_to(Phase.RULES)
    ann.suffers("Each word once")
    table.go_to(Phase.PICTURE)
    ann.suffers("goes on in a moment")
    table.choose("picture")
    ann.suffers("Put it on your easel")
    table.go_to(Phase.COUNT_IN)
    ann.suffers("Type my list")

    ann.write("#at\n#ow")
    typed = ann.field.input_value()
    cat, cow = typed.split()
    ann.suffers("Picture 1", typed)
    table.tap()
    ann.suffers("Paused")
    ann.at_kiosk("menu-end-round")
    ann.sees("Your list is in")
    ann.tap("Change my list")
    ann.field.fill(f"{typed}\n{cat}s")
    ann.suffers("Hand in", f"{typed}\n{cat}s")
    ann.tap("Cancel")
    ann.at_kiosk("menu-by-hand")
    table.submit(events.PhotoTaken(0, 2, "paper"))
    ann.suffers("Reading the sheets")

    doubt = Question(((2, 0),), ((cat,), (cow,)))
    table.submit(events.PhotoRead("paper"))
    table.submit(
        reading(photos_to_read(ann.game.round), [[], [], [Entry(cat), Entry(f"{cat}tle")]], doubt)
    )
    ann.suffers(cow)
    table.submit(events.Pick(0))
    assert bo.challenge(0, 1).is_success
    ann.page.get_by_role("button", name="Yes", exact=True).tap()
    until(lambda: ann.game.vote.stands)
    ann.suffers(f"Does “{cow}” count?")
    table.choose("vote-by-phones")
    while ann.game.phase is not Phase.HAND_SCORE:
        if ann.game.phase not in ann.phases:
            ann.suffers(cow)
        table.tap()
    ann.suffers(cow)
    count_nothing(table)
    ann.suffers("+4")

    ann.at_kiosk("menu-settings", "setting-scoring", "value-scoring-hand")
    table.submit(events.LongHold())
    table.go_to(Phase.PICTURE)
    table.choose("picture")
    table.go_to(Phase.TIME_UP)
    ann.suffers("Pencils down!")
    table.go_to(Phase.HAND_SCORE)
    while ann.game.phase is Phase.HAND_SCORE:
        count_nothing(table)
    ann.sees("Who has won?")
    expect(ann.page.locator(".standings em")).to_have_text(["?"] * 3)
    table.go_to(Phase.FINISHED)
    expect(ann.page.locator(".drumroll")).to_be_visible()
    table.wait(SUSPENSE_S)
    ann.suffers("Save the poster")
    assert results.totals(ann.game) == [4, 0, 4]
    assert set(Phase) - ann.phases <= {Phase.RESUME, Phase.SHARED, Phase.SHOW}


def reading(job, sheets, *questions):
    return events.RoundRead(job, Reading(tuple(Sheet(tuple(each)) for each in sheets), questions))


def count_nothing(table):
    for _ in range(2):
        table.clock_s += 1
        table.submit(events.Hold())
    table.tap()

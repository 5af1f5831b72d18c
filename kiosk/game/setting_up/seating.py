"""Changes to who sits at the table, from the kiosk's menus or the host's page."""

from kiosk.game.draft import StateDraft
from kiosk.game.moves import EveningBegun, SeatsChanged, SettingsChanged
from kiosk.game.phrases import phrase
from kiosk.game.record import Phase
from kiosk.rules.laying import lay_table, settings_for
from kiosk.rules.seats import Seats


def reseat(draft: StateDraft, seats: Seats) -> None:
    """In the lobby, the numbers of players and teams follow the seats."""
    before = draft.game.settings
    if draft.game.phase is Phase.LOBBY and (settings := settings_for(seats, before)) != before:
        draft.record(SettingsChanged(settings))
        seats = lay_table(settings, seats)
        if settings.teams != before.teams:
            draft.notify(phrase("notice-teams", players=settings.players, count=settings.teams))
    draft.record(SeatsChanged(seats))


def clear_seats(draft: StateDraft) -> None:
    """For other guests: forget every name, phone and handicap, and the evening's tally."""
    draft.record(SeatsChanged(lay_table(draft.game.settings)))
    begin_evening(draft)


def begin_evening(draft: StateDraft) -> None:
    if draft.game.evening or draft.game.kept_sheets:
        draft.record(EveningBegun())
    draft.close_menus()

"""A typed list as a sheet. Where its entries end depends on the round's letter."""

from kiosk.rules.sheets import Entry, Sheet, Status
from kiosk.words.lists import read_list


def typed_sheet(text: str, letter: str | None, language: str) -> Sheet:
    """TooLarge says which limit is passed."""
    listed = read_list(text, letter, language)
    entries = (Entry(x.text, aside=Status.NOT_A_WORD if x.is_label else None) for x in listed)
    return Sheet(tuple(entries), typed=text)

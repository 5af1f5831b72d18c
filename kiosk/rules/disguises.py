"""A word that was voted down stays down, however it is spelt again."""

from dataclasses import replace

from kiosk.rules.rounds import Round
from kiosk.rules.rulings import Ruling, Verdict
from kiosk.rules.sheets import EntryRef, Status
from kiosk.words import fold, load_lexicon, same_word

_RESPELLING = (Verdict.ANSWER, Verdict.RESPELL, Verdict.ADD, Verdict.DIVIDE)
_EVERYDAY_ZIPF = 3.0
_LETTERS_A_SLIP = 4


def unmasked(round_: Round, ruling: Ruling) -> Ruling:
    """The ruling, with the fallen word that each of its texts would bring back."""
    if ruling.verdict not in _RESPELLING or not round_.in_force(Verdict.FALLS):
        return ruling
    pairs = zip(ruling.entries, ruling.texts, strict=True)
    disguises = tuple(_fallen_word(round_, ref, text or "") for ref, text in pairs)
    return replace(ruling, disguises=disguises) if any(disguises) else ruling


def _fallen_word(round_: Round, ref: EntryRef, text: str) -> str:
    """An entry that is down already stays so, whatever it is changed to."""
    texts = [text]
    if ref in round_.refs() and round_.mark(ref).status is Status.REJECTED:
        texts.append(round_.entry(ref).text)
    for vote in round_.in_force(Verdict.FALLS):
        is_against = vote.for_all or any(seat == ref[0] for seat, _ in vote.entries)
        if is_against and any(_passes_for(each, vote.word, round_.language) for each in texts):
            return vote.word
    return ""


def _passes_for(text: str, word: str, language: str) -> bool:
    """Digits and signs aside, it is that word, or a slip from it and no everyday noun itself."""
    from rapidfuzz.distance import OSA  # Not needed for the first screen.

    letters, fallen = ("".join(filter(str.isalpha, fold(each))) for each in (text, word))
    if not letters or not fallen:
        return False
    if same_word(letters, fallen, language):
        return True
    known = load_lexicon(language).lookup(text)
    is_everyday = known is not None and known.noun and known.zipf >= _EVERYDAY_ZIPF
    return not is_everyday and OSA.distance(letters, fallen) <= len(fallen) // _LETTERS_A_SLIP

"""The last steps for every language, which settle spellings that could be read two ways."""

from collections import defaultdict

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kiosk.words.slips import sound
from kiosk.words.spelling import accented, bare
from scripts.lexicons.draft import Draft, Item, frequencies, table

_IN_USE_ZIPF = 2.3
_TYPO_GAP_ZIPF = 1.3


def finish(draft: Draft) -> None:
    _part_singulars_from_plurals(draft)
    draft.apply_tables()
    _drop_lost_accents(draft)
    _add_words_in_use(draft)


def _part_singulars_from_plurals(draft: Draft) -> None:
    """Keep Kohle from being the plural of Kohl: an everyday singular is only itself."""
    for word, item in draft.items.items():
        if word in item.singulars and word in draft.inflecting:
            commonest = max(map(draft.zipf, item.singulars))
            own_plurals = max(map(draft.zipf, draft.inflecting[word]))
            if item.zipf >= commonest and own_plurals > commonest - 1.5:
                item.singulars = [word]


def _drop_lost_accents(draft: Draft) -> None:
    """Drop oddities that on a sheet would be a common noun less its accent: maquina, arana."""
    language = draft.language
    kept = {word.lower() for word in table(language, "without accent")}
    for word, noun in list(draft.items.items()):
        key = bare(word, language)
        plain = draft.items.get(key)
        if not plain or key in kept or accented(word, language) == accented(key, language):
            continue
        if noun.singulars and noun.suggested and not plain.offensive:
            verb_form = not plain.singulars and not plain.headword and plain.zipf < 5
            # Umlauts are seldom left off, so "rote" is not the far rarer Röte.
            verb_form &= language != "de" or plain.zipf < noun.zipf
            if verb_form or (plain.zipf < 3 and plain.zipf < noun.zipf - 0.8):
                del draft.items[key]


def _add_words_in_use(draft: Draft) -> None:
    """Add the names and new words that people write, so that they are not taken for slips."""
    language = draft.language
    for name in table("all", "names"):
        if name.lower() not in draft.items:
            draft.add_noun(name, [])
    keys = {bare(word, language) for word in draft.items}
    common: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for word, item in draft.items.items():
        if item.suggested and item.zipf >= _IN_USE_ZIPF:
            key = bare(word, language)
            common[key[0]][key] = max(item.zipf, common[key[0]].get(key, 0))
    sounds = {sound(key, language): z for near in common.values() for key, z in near.items()}
    listed = {letter: list(near) for letter, near in common.items()}
    banned = {word.lower() for word in table(language, "not words")}
    for word in frequencies(language):
        seen, key = draft.zipf(word), bare(word, language)
        if seen < _IN_USE_ZIPF or len(key) < 3 or key in keys or word in banned:
            continue
        if word.isalpha() and key.isascii() and sounds.get(sound(key, language), 0) < seen:
            near = process.extract(
                key, listed.get(key[0], []), scorer=OSA.distance, score_cutoff=1, limit=None
            )
            gap = _TYPO_GAP_ZIPF if len(key) > 5 else 2 * _TYPO_GAP_ZIPF
            if all(common[key[0]][other] < seen + gap for other, _, _ in near):
                draft.items[word] = Item(word, seen, unchecked=True)
                keys.add(key)

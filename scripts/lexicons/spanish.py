"""Spanish: every form from the RLA-ES dictionary; MultiWordNet and FreeDict tell the nouns."""

import re
from pathlib import Path

from scripts.lexicons import romance, sources
from scripts.lexicons.draft import Draft

_FEMININES = "o>a (?<=or)>a ón>ona án>ana ín>ina és>esa (?<=nt)e>a (?<=ol)>a"
_PLURALS = (
    "z>ces án>anes én>enes ín>ines ón>ones ún>unes ás>ases és>eses ús>uses ís>íses"
    " (?<=[dlnrjy])>es (?<![sx])>s"
)
_USUALLY_ADJECTIVE = re.compile("(ble|al|ar|nte|ista|nse)$")
_PLURAL_FLAG, _GENDER_FLAG = "S", "G"


def build(root: Path) -> Draft:
    draft = Draft("es")
    animate = sources.multiwordnet_nouns("spanish")
    translated = {
        word
        for pair in ("deu-spa", "fra-spa", "ita-spa")
        for _, words in sources.freedict_nouns(root, pair)
        for word in words
    }
    nouns = translated.union(animate)
    hunspell = sources.Hunspell(root, "es_ES")
    for stem, flags, _ in hunspell.entries():
        if stem.islower():
            prefixed = (word for flag in flags for word in hunspell.prefixed(stem, flag))
            for word in (stem, *filter(draft.zipf, prefixed)):
                _add_entry(draft, hunspell, word, flags, word in nouns)
    for word in sorted(nouns):
        item = draft.items.get(word)
        if not (word.islower() and word.isalpha() and len(word) > 2) or (item and item.singulars):
            continue
        both = word in translated and word in animate
        if both or (draft.zipf(word) < 4 and (item or word in translated)):
            if not (item and item.adjective and word.endswith("s")):
                draft.add_noun(word, _plurals(word), suggested=both or bool(item and item.zipf))
    romance.add_table_nouns(draft, _plurals)
    romance.link_feminines(draft, animate, _FEMININES, _plurals)
    romance.add_phrases(draft, sorted(translated), _plurals)
    return draft


def _plurals(word: str) -> list[str]:
    return list(romance.changed(word, _PLURALS))[:1]


def _add_entry(
    draft: Draft, hunspell: sources.Hunspell, word: str, flags: list[str], noun: bool
) -> None:
    forms = {flag: [form for form, _ in hunspell.suffixed(word, flag)] for flag in flags}
    plurals, feminines = forms.pop(_PLURAL_FLAG, []), forms.pop(_GENDER_FLAG, [])
    adjective = bool(feminines or _USUALLY_ADJECTIVE.search(word))
    draft.add_other(word, inflected=False)
    if adjective:
        for form in (word, *plurals, *feminines):
            draft.add_adjective(form, word)
    if len(word) > 1 and plurals and (noun or (not adjective and draft.zipf(word) < 4.5)):
        draft.add_noun(word, plurals, suggested=noun or draft.zipf(word) > 0)
    for derived in forms.values():
        for form in filter(draft.zipf, derived):
            draft.add_other(form, inflected=True)

"""Regular plurals, for the words that no dictionary holds."""

import re

# The end of a plural and what its singular may end in, applied to `bare` keys.
_ENDINGS = {
    "en": "(?<!s)s> (?<=[sxzo])es> (?<=[cs]h)es> ies>y ves>f ves>fe men>man",
    "it": "i>o i>e (?<!i)i>io (?<=[cg])hi>o e>a (?<=[cg])he>a (?<=[cg])e>ia (?<=ist)i>a (?<!s)s>",
    "fr": "(?<!s)s> (?<=[aeo]u)x> aux>al aux>ail",
    "de": "(?<!s)s> e> en> (?<=e)n> (?<=e[lr])n> (?<=in)nen> (?<=s)se>",
    "es": "(?<!s)s> (?<=[^aeo])es> ces>z",
}
_RULES = {
    language: [(re.compile(r.split(">")[0] + "$"), r.split(">")[1]) for r in rules.split()]
    for language, rules in _ENDINGS.items()
}


def singulars(key: str, language: str) -> list[str]:
    """The keys of which this one could be the regular plural."""
    guesses = (
        key[: found.start()] + ending
        for pattern, ending in _RULES[language]
        if (found := pattern.search(key))
    )
    return [guess for guess in guesses if len(guess) >= 3 or guess.isdigit()]

"""python -m scripts.lexicons ROOT [LANGUAGE...], with the Debian packages unpacked in ROOT."""

import argparse
from importlib import import_module
from pathlib import Path

from kiosk.words import LANGUAGES
from scripts.lexicons import tidy, visible

DATA = Path(__file__).parents[2] / "kiosk" / "words" / "data"


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the lexicons: see docs/players/words.md.")
    parser.add_argument("root", type=Path, help="where the Debian packages are unpacked")
    parser.add_argument("languages", nargs="*", help="the default is all")
    options = parser.parse_args()
    if unknown := set(options.languages) - set(LANGUAGES):
        parser.error(f"unknown language: {', '.join(sorted(unknown))}")
    for language in options.languages or LANGUAGES:
        draft = import_module(f"scripts.lexicons.{language}").build(options.root)
        tidy.finish(draft)
        visible.mark(draft, options.root)
        path = DATA / f"{language}.tsv.gz"
        draft.write(path)
        print(f"{path.name}: {len(draft.items)} spellings, {path.stat().st_size} bytes")


if __name__ == "__main__":
    main()

"""python -m scripts.lexicons ROOT [LANGUAGE...], with the Debian packages unpacked in ROOT."""

import argparse
from pathlib import Path

from scripts.lexicons import english, french, german, italian, spanish, tidy

DATA = Path(__file__).parents[2] / "kiosk" / "words" / "data"
BUILDERS = {"en": english, "it": italian, "fr": french, "de": german, "es": spanish}


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the lexicons: see docs/words.md.")
    parser.add_argument("root", type=Path, help="where the Debian packages are unpacked")
    parser.add_argument("languages", nargs="*", help="the default is all five")
    options = parser.parse_args()
    if unknown := set(options.languages) - set(BUILDERS):
        parser.error(f"unknown language: {', '.join(sorted(unknown))}")
    for language in options.languages or BUILDERS:
        draft = BUILDERS[language].build(options.root)
        tidy.finish(draft)
        path = DATA / f"{language}.tsv.gz"
        draft.write(path)
        print(f"{path.name}: {len(draft.items)} spellings, {path.stat().st_size} bytes")


if __name__ == "__main__":
    main()

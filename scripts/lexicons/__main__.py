"""python -m scripts.lexicons ROOT [LANGUAGE...], with the Debian packages unpacked in ROOT."""

import sys
from pathlib import Path

from scripts.lexicons import english

DATA = Path(__file__).parents[2] / "kiosk" / "words" / "data"
english.build(Path(sys.argv[1])).write(DATA / "en.tsv.gz")

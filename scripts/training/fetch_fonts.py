"""Fetch the fonts of fonts.txt, with npm: python -m scripts.training.fetch_fonts FONTS"""

import argparse
import subprocess
import tarfile
import tempfile
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder to fill")
    folder = parser.parse_args().fonts
    folder.mkdir(parents=True, exist_ok=True)
    listed = Path(__file__).with_name("fonts.txt").read_text(encoding="utf-8").split()
    with tempfile.TemporaryDirectory() as scratch:
        packages = [f"@fontsource/{each}" for each in listed]
        subprocess.run(["npm", "pack", "--silent", *packages], cwd=scratch, check=True)
        for name, version in (each.split("@") for each in listed):
            with tarfile.open(f"{scratch}/fontsource-{name}-{version}.tgz") as package:
                wanted = [f"package/files/{name}-latin-{w}-normal.woff" for w in (300, 400)]
                lightest = package.extractfile(min(set(wanted) & set(package.getnames())))
                assert lightest
                (folder / f"{name}.woff").write_bytes(lightest.read())


if __name__ == "__main__":
    main()

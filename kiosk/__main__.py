"""Makes `python -m kiosk` the same as `kaleidos`."""

import sys

from kiosk.cli import main

if __name__ == "__main__":
    sys.exit(main())

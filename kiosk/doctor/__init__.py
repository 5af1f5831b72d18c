"""The self-test: checks that need nobody, and a guided one for a host standing at the kiosk."""

import os

# pygame greets on standard output, where it would spoil JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

"""What the table sees and hears: views of the state, the ring's patterns, and sounds."""

import os

# pygame greets on standard output, where it would spoil JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

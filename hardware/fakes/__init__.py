"""Stand-ins for the libraries beneath the drivers, with the real ones' quirks.

Nothing falls back on these: only `--simulate` and the tests choose them.
"""

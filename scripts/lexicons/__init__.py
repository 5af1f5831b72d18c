"""Builds the lexicons in kiosk/words/data from openly licensed sources: see docs/words.md."""

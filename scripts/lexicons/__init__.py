"""Builds the lexicons in kiosk/words/data from open sources: see docs/players/words.md."""

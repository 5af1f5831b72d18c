"""From the lines that the finder gives to a list of entries: all that needs their text."""

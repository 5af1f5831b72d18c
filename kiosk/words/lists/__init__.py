"""Lists as people type them. One parser serves files, phones and missed words."""

from kiosk.words.lists.labels import is_heading
from kiosk.words.lists.parser import Listed, read_list
from kiosk.words.lists.trimmings import clean_entry

__all__ = ["Listed", "clean_entry", "is_heading", "read_list"]

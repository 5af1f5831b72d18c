"""Handing in: decides from the camera's previews when a new sheet is ready for its photo."""

from kiosk.capture._veil import veil
from kiosk.capture._watcher import SheetWatcher, Sight

__all__ = ["SheetWatcher", "Sight", "veil"]

"""The built-in pictures: crowded scenes, each made from a seed and a letter.

This module is light. `kiosk.scenes.making.make_scene` needs numpy and Pillow.
"""

from kiosk.scenes.catalogue import Thing, served_letters

__all__ = ["Thing", "served_letters"]

"""From a page to its entries' ink, looking again in other ways where the first look fails."""

from dataclasses import dataclass, replace

from kiosk.reading.context import RoundContext
from kiosk.reading.lines.clutter import find_list
from kiosk.reading.lines.mirroring import is_face_down, is_mirrored, without_show_through
from kiosk.reading.lines.pieces import Detector
from kiosk.reading.lines.sense import sense
from kiosk.reading.lines.sifting import Item, list_items
from kiosk.reading.lines.stacking import part_stacked
from kiosk.reading.lines.upright import WORDLIKE, Layout, lay_out
from kiosk.reading.page.preparation import Page, prepare_part
from kiosk.reading.page.quality import find_problem
from kiosk.reading.photo import Photo
from kiosk.reading.recognition import Recogniser
from kiosk.reading.stages import stage
from kiosk.rules.sheets import Problem

_ENOUGH_WORDS = 2
"""With fewer, and no sheet's outline in view, the list may have been missed among clutter."""


@dataclass(frozen=True, slots=True, eq=False)
class Found:
    page: Page
    """The right way up. The items' ink is in its pixels."""
    items: list[Item]
    problem: Problem | None = None


@dataclass(frozen=True, slots=True)
class Finder:
    detector: Detector
    recogniser: Recogniser
    context: RoundContext

    def find(self, photo: Photo, page: Page, *, erased: bool = False) -> Found:
        """`erased` says that the page has lost its old ink, so the photo must not be used again."""
        found = self._on(page)
        if not (erased or page.outlined) and self._words(found) < _ENOUGH_WORDS:
            with stage("look among clutter"):
                corners = find_list(photo, self.detector)
                other = found if corners is None else self._on(prepare_part(photo, corners))
            found = max(found, other, key=self._words)
        seen = [item.seen for item in found.items if item.stray < 0.5]
        problem = found.problem or find_problem(photo, found.page, seen)
        return replace(found, problem=None if erased and problem is Problem.NO_SHEET else problem)

    def _on(self, page: Page) -> Found:
        if not page.letter_px:
            return Found(page, [])
        layout, problem = self._read(page), None
        faint = layout.faint
        plain = [line for line in layout.lines if line.detected and line not in faint]
        if is_mirrored(layout, plain, self.recogniser, self.context):
            if is_face_down(layout):
                return Found(replace(page, letter_px=0.0), [])
            layout, problem = self._read(page.mirrored()), Problem.MIRRORED
        layout = without_show_through(layout, self.recogniser, self.context)
        return Found(layout.page, list_items(layout, self.context), problem)

    def _read(self, page: Page) -> Layout:
        with stage("find the lines"):
            layout = lay_out(page, self.detector, self.recogniser, self.context)
        with stage("recognise"):
            layout.read(layout.lines, self.recogniser)
            return part_stacked(layout, self.recogniser, self.context)

    def _words(self, found: Found) -> int:
        return sum(sense(item.seen, self.context) > WORDLIKE for item in found.items)

"""The watcher's states. Each preview costs a cheap test for movement; only a view that has come to
rest is examined, and the verdict then stands for as long as nothing moves."""

from enum import Enum, auto

from kiosk.capture._frames import Array, standard
from kiosk.capture._motion import detail, has_moved
from kiosk.capture._view import View, look_at
from kiosk.capture._writing import Writing

_EXAMINE_AFTER_S = 0.15
# Faint writing can be swapped, and light can come up, with too little change to count as movement.
_EXAMINE_AGAIN_S = 2.0


class Sight(Enum):
    EMPTY = auto()
    """No writing is in view: a bare table, or a blank sheet."""
    MOVING = auto()
    COVERED = auto()
    """A hand, or something else, lies over the sheet."""
    ALREADY_TAKEN = auto()
    SETTLING = auto()
    """A new sheet lies still, but not yet for long enough."""
    READY = auto()


class SheetWatcher:
    """Says when to photograph a sheet. Frames are 8-bit BGR or grey, of any size.

    It keeps no clock and no thread: call it from one thread, with the time.
    """

    def __init__(self, *, still_s: float = 0.6) -> None:
        self._still_s = still_s
        self._taken: dict[int, Writing] = {}
        self._seen: int | None = None
        self._rest: Array | None = None
        self._rest_s = 0.0
        self._examine_s = 0.0
        self._verdict = Sight.MOVING
        self._progress = 0.0

    @property
    def progress(self) -> float:
        """How much of the wait for stillness a new sheet has done, from 0 to 1."""
        return self._progress

    @property
    def owner(self) -> int | None:
        """The key of the sheet in view, while that is ALREADY_TAKEN."""
        return self._seen if self._verdict is Sight.ALREADY_TAKEN else None

    def observe(self, frame: Array, now_s: float) -> Sight:
        """What this preview shows. READY lasts until the sheet moves or is `taken`."""
        frame = standard(frame)
        view = detail(frame)
        # Against the first frame at rest and not the last one, so that a slow slide adds up.
        if self._rest is None or has_moved(self._rest, view):
            self.restart()
            self._rest, self._rest_s = view, now_s
            self._examine_s = now_s + _EXAMINE_AFTER_S
            return Sight.MOVING
        if now_s >= self._examine_s:
            before, self._verdict = self._verdict, self._examine(frame)
            self._examine_s = now_s + _EXAMINE_AGAIN_S
            if before not in (Sight.MOVING, self._verdict):
                self._rest_s = now_s
        if self._verdict is not Sight.SETTLING:
            self._progress = 0.0
            return self._verdict
        # The nudge keeps a sum of tenths of a second from falling just short.
        waited_s = now_s - self._rest_s + 1e-6
        self._progress = 1.0 if waited_s >= self._still_s else waited_s / self._still_s
        return Sight.READY if self._progress == 1 else Sight.SETTLING

    def taken(self, frame: Array, key: int) -> None:
        """Remember the sheet in `frame` as that of seat `key`, in place of any before it.

        It counts as a new one as soon as a further word shows, on it or on a slip beside it.
        """
        self.forget(key)
        self._taken[key] = Writing(look_at(standard(frame)))

    def forget(self, key: int) -> None:
        """Let the sheet of seat `key` be taken again."""
        self._taken.pop(key, None)
        self.restart()

    def reset(self) -> None:
        """Forget every sheet, for a new round."""
        self._taken.clear()
        self.restart()

    def match(self, frame: Array) -> int | None:
        """The seat for which the sheet in `frame` has been taken, if any."""
        return self._owner(look_at(standard(frame))) if self._taken else None

    def sees_writing(self, frame: Array) -> bool:
        """Whether `frame` shows a sheet with something on it."""
        return bool(look_at(standard(frame)).lines)

    def restart(self) -> None:
        """Begin the wait for stillness anew."""
        self._rest = None
        self._verdict = Sight.MOVING
        self._progress = 0.0

    def _examine(self, frame: Array) -> Sight:
        view = look_at(frame)
        if view.is_covered:
            return Sight.COVERED
        if not view.lines:
            return Sight.EMPTY
        self._seen = self._owner(view)
        return Sight.SETTLING if self._seen is None else Sight.ALREADY_TAKEN

    def _owner(self, view: View) -> int | None:
        seen = Writing(view)
        # The latest is the likeliest to be lying there still.
        latest_first = reversed(self._taken.items()) if view.lines else ()
        return next((key for key, known in latest_first if seen.repeats(known)), None)

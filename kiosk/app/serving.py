"""A game with no kiosk: the host's page is its screen and its button."""

from pathlib import Path
from tempfile import TemporaryDirectory

from kiosk.app.session import Session
from kiosk.app.tokens import kept_token, paired_token
from kiosk.errors import BadInput
from kiosk.game.events import Surroundings
from kiosk.history import served_folder
from kiosk.reading.reader import Reader
from kiosk.rules.settings import Settings
from kiosk.service.host_page.access import HostAccess
from kiosk.service.runner import ServiceRunner
from kiosk.store.database import InUse
from kiosk.store.games import Store
from kiosk.text import say

_IDLE_S = 0.25
"""A signal's handler may not take a lock, so the wish to stop is looked at this often."""


class ServedGame:
    """`folder` is None for the default one, and `token` for the one that is kept there."""

    def __init__(
        self, folder: Path | None, reader: Reader, *, token: str | None, host: str, port: int
    ) -> None:
        self.is_running = True
        self.unsaved_because: str | None = None
        self._scratch: TemporaryDirectory[str] | None = None
        try:
            store = Store((folder or served_folder()).absolute())
        except BadInput as error:
            if folder and not isinstance(error, InUse):
                raise
            self.unsaved_because = str(error)
            # The photos must not land among those of the game that has the folder.
            self._scratch = TemporaryDirectory(prefix="kaleidos-")
            store = Store(Path(self._scratch.name), in_memory=True)
        self.session = session = Session(store, reader, Settings(phones=True))
        session.submit(Surroundings(session.state.words_per_leaf, camera_works=False))
        self.token = token or kept_token(store, "host-token", 16)
        self.service = ServiceRunner(
            session,
            token=paired_token(store, self.token),
            access=HostAccess(self.token, has_kiosk=False, warnings=self._warnings),
            host=host,
            port=port,
            reader=reader,
            reader_lock=session.reading.lock,
        )

    def run(self) -> None:
        """Until `is_running` is cleared, or the service dies."""
        session = self.session
        while self.is_running and self.service.is_alive:
            session.warm_up()
            session.pump()
            wake_s = session.state.wake_s
            session.wait(_IDLE_S if wake_s is None else min(_IDLE_S, wake_s - session.now_s()))

    def close(self) -> None:
        self.service.stop()
        self.session.close()
        if self._scratch:
            self._scratch.cleanup()

    def _warnings(self) -> tuple[str, ...]:
        store, state = self.session.store, self.session.state
        keys = []
        if not store.is_saving:
            keys.append("host-in-memory" if self.unsaved_because else "warning-not-saved")
        if store.recovery and state.explains:
            keys.append(f"warning-{store.recovery}")
        lines = (say(state.game.settings.language, key) for key in keys)
        return tuple(filter(None, (*lines, self.session.reading.trouble)))

"""A lamp switched by a transistor whose base hangs on a GPIO: the button's, or the camera's."""

import logging
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gpiozero import Factory

log = logging.getLogger(__name__)


class Lamp:
    """Starts off, and is off again once closed."""

    def __init__(self, gpio: int, factory: "Factory") -> None:
        import gpiozero

        self._device = gpiozero.LED(gpio, pin_factory=factory)
        self.is_on = False

    def set(self, on: bool) -> None:
        """Switch the lamp. Cheap when nothing changes, and never raises."""
        if on == self.is_on:
            return
        self.is_on = on
        try:
            self._device.value = on
        except Exception:
            log.exception("A lamp could not be switched")

    def close(self) -> None:
        self.set(False)
        self._device.close()

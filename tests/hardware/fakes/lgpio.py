"""A stand-in for the `lgpio` module, complete enough to carry gpiozero's real LGPIOFactory."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

_PULL_UP, _PULL_DOWN, _OUTPUT = 1 << 5, 1 << 6, 1 << 1


class LgpioError(Exception):
    pass


@dataclass
class Line:
    flags: int = 0
    level: int = 0
    debounce_us: int = 0
    pwm: list[tuple[float, float]] = field(default_factory=list)
    """Every frequency and duty cycle that it was given."""
    callbacks: list[Callable[[int, int, int, int], None]] = field(default_factory=list)


@dataclass
class _Subscription:
    cancel: Callable[[], None]


class FakeLgpio:
    """Put one in `sys.modules`. `labels` names each chip by its number.

    As in the real one, a level is reported only after it has held for the debounce time, and the
    first exception in a callback ends all callbacks.
    """

    error = LgpioError
    SET_PULL_NONE, SET_PULL_UP, SET_PULL_DOWN = 1 << 7, _PULL_UP, _PULL_DOWN
    RISING_EDGE, FALLING_EDGE, BOTH_EDGES = 1, 2, 3

    def __init__(self, labels: Mapping[int, str]) -> None:
        self.labels = labels
        self.forbidden_chips: set[int] = set()
        self.busy_gpios: set[int] = set()
        self.open_chips: list[int] = []
        self.lines: dict[int, Line] = {}
        self.now_s = 0.0
        self.callback_thread_alive = True

    def hold_level(self, gpio: int, level: int, duration_s: float) -> None:
        """Let that much time pass with the line at `level`."""
        line, until_s = self.lines[gpio], self.now_s + duration_s
        if level != line.level and duration_s >= line.debounce_us / 1e6:
            line.level = level
            self.now_s += line.debounce_us / 1e6
            for callback in line.callbacks if self.callback_thread_alive else ():
                try:
                    callback(self.open_chips[-1], gpio, level, int(self.now_s * 1e9))
                except Exception:
                    self.callback_thread_alive = False
        self.now_s = until_s

    def gpiochip_open(self, chip: int) -> int:
        if chip not in self.labels or chip in self.forbidden_chips:
            raise LgpioError("can not open gpiochip")
        self.open_chips.append(chip)
        return chip << 16

    def gpiochip_close(self, handle: int) -> None:
        self.open_chips.remove(handle >> 16)

    def gpio_get_chip_info(self, handle: int) -> list[int | str]:
        return [0, 54, f"gpiochip{handle >> 16}", self.labels[handle >> 16]]

    def gpio_claim_input(self, handle: int, gpio: int, flags: int = 0) -> None:
        line = self._claim(gpio, flags)
        if flags & (_PULL_UP | _PULL_DOWN):
            line.level = int(bool(flags & _PULL_UP))

    def gpio_claim_output(self, handle: int, gpio: int) -> None:
        self._claim(gpio, _OUTPUT).level = 0

    def gpio_claim_alert(self, handle: int, gpio: int, edges: int, flags: int) -> None:
        self._claim(gpio, flags)

    def gpio_free(self, handle: int, gpio: int) -> None:
        self.lines[gpio].flags = 0

    def gpio_get_mode(self, handle: int, gpio: int) -> int:
        return self.lines[gpio].flags

    def gpio_read(self, handle: int, gpio: int) -> int:
        return self.lines[gpio].level

    def gpio_write(self, handle: int, gpio: int, level: int) -> None:
        self.lines[gpio].level = int(level)

    def gpio_set_debounce_micros(self, handle: int, gpio: int, micros: int) -> None:
        self.lines[gpio].debounce_us = micros

    def tx_pwm(self, handle: int, gpio: int, frequency: float, duty_percent: float) -> None:
        if frequency != 0 and not 0.1 <= frequency <= 10_000:
            raise LgpioError("bad PWM frequency")
        # Stopped in the middle of a pulse, the line stays high.
        self.lines[gpio].level |= duty_percent > 0
        self.lines[gpio].pwm.append((frequency, duty_percent))

    def callback(
        self, handle: int, gpio: int, edges: int, function: Callable[[int, int, int, int], None]
    ) -> _Subscription:
        self.lines[gpio].callbacks.append(function)
        return _Subscription(lambda: self.lines[gpio].callbacks.remove(function))

    def _claim(self, gpio: int, flags: int) -> Line:
        if gpio in self.busy_gpios:
            raise LgpioError("GPIO busy")
        line = self.lines.setdefault(gpio, Line())
        line.flags = flags
        return line

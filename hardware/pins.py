"""Where each part is wired on the 40-pin header. The wiring guide is tested against this."""

# GPIO9 and above rest low from power-on, so the outputs stay off while the Pi boots.
DEFAULT_GPIO = {"button": 17, "lamp": 27, "light": 22, "buzzer": 23, "ring": 10}

SPI_GPIOS = range(7, 12)

_GPIO_AT_HEADER_PIN = {
    3: 2, 5: 3, 7: 4, 8: 14, 10: 15, 11: 17, 12: 18, 13: 27, 15: 22, 16: 23, 18: 24, 19: 10, 21: 9,
    22: 25, 23: 11, 24: 8, 26: 7, 29: 5, 31: 6, 32: 12, 33: 13, 35: 19, 36: 16, 37: 26, 38: 20,
    40: 21,
}  # fmt: skip
HEADER_PIN = {gpio: pin for pin, gpio in _GPIO_AT_HEADER_PIN.items()}


def describe_pin(gpio: int) -> str:
    """Both of a pin's numbers, as in "GPIO17 (pin 11)"."""
    return f"GPIO{gpio} (pin {HEADER_PIN[gpio]})"

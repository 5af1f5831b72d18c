"""All the checks that need nobody."""

import time
from collections.abc import Iterator
from pathlib import Path

from hardware.parts import open_parts
from hardware.settings import HardwareSettings
from kiosk.doctor import part_checks
from kiosk.doctor.check import Check
from kiosk.doctor.reading_check import check_ocr
from kiosk.doctor.system_checks import check_storage, check_undervoltage
from kiosk.reading.reader import Reader


def run_checks(settings: HardwareSettings, reader: Reader, data_dir: Path) -> Iterator[Check]:
    """Each check as it finishes. The real parts are open only meanwhile."""
    yield part_checks.check_screen(settings.screen)
    parts = open_parts(
        settings, on_edge=lambda _: None, clock=time.monotonic, simulate=False, data_dir=data_dir
    )
    try:
        yield part_checks.check_button(parts)
        yield part_checks.check_ring(parts)
        yield from part_checks.check_outputs(parts)
        yield part_checks.check_sound(parts)
        yield part_checks.check_camera(parts)
    finally:
        parts.close()
    yield check_ocr(reader)
    yield check_storage(data_dir)
    # Last, so that the load of the reading has had its chance to pull the supply down.
    yield check_undervoltage()

from tests.hardware.rig import rig  # noqa: F401

"""Running the finder's network: on onnxruntime, or on OpenCV where that cannot load."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from kiosk.errors import BadInput
from kiosk.reading.arrays import Floats, Image
from kiosk.reading.finder.planes import Fine, input_planes

WEIGHTS = Path(__file__).with_name("finder.onnx")

_MULTIPLE_PX = 32
_ONE_AT_A_TIME = threading.Lock()
"""OpenCV's networks keep state, and two large inputs at once would double the peak of RAM."""


@dataclass(frozen=True, slots=True, eq=False)
class Maps:
    fine: Floats
    coarse: Floats
    """The planes that `Fine` and `Coarse` name."""


def run_network(bgr: Image) -> Maps:
    height, width = bgr.shape[:2]
    below, beside = -height % _MULTIPLE_PX, -width % _MULTIPLE_PX
    planes = input_planes(cv2.copyMakeBorder(bgr, 0, below, 0, beside, cv2.BORDER_REPLICATE))
    with _ONE_AT_A_TIME:
        said = load_network()(planes[None])[0]
    squares, coarse = np.split(said[:, : -(-height // 4), : -(-width // 4)], [4 * len(Fine)])
    _, rows, columns = coarse.shape
    fine = squares.reshape(-1, 2, 2, rows, columns).transpose(0, 3, 1, 4, 2)
    return Maps(fine.reshape(-1, 2 * rows, 2 * columns), coarse)


@cache
def load_network() -> Callable[[Floats], Floats]:
    try:
        try:
            return _on_onnxruntime()
        except (ImportError, OSError):
            return _on_opencv()
    except Exception as error:  # The two libraries' errors share no narrower base.
        raise BadInput(f"photos cannot be read: {WEIGHTS.name} is missing or damaged") from error


def _on_onnxruntime() -> Callable[[Floats], Floats]:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # Inputs vary in size, so plans are no use, and an arena would hold on to its peak.
    options.enable_mem_pattern = options.enable_cpu_mem_arena = False
    session = onnxruntime.InferenceSession(str(WEIGHTS), options, ["CPUExecutionProvider"])
    return lambda planes: session.run(None, {"planes": planes})[0]


def _on_opencv() -> Callable[[Floats], Floats]:
    network = cv2.dnn.readNetFromONNX(str(WEIGHTS))

    def run(planes: Floats) -> Floats:
        network.setInput(planes)
        return np.array(network.forward())

    return run

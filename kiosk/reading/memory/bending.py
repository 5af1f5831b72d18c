"""A smooth map from one image of a sheet to another, through perspective, curl and creases.

It is a turn and a zoom, plus a Gaussian process for what they leave unexplained.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from kiosk.reading.arrays import Floats, Image
from kiosk.reading.memory.trace import LETTER_PX

_STRETCH = 0.15
_SWAY_PX, _SWAY_REACH_PX = 1.5 * LETTER_PX, 25 * LETTER_PX
"""How far perspective and curl move the ink, and over what distance that changes."""
_CREASE_PX, _CREASE_REACH_PX = 0.15 * LETTER_PX, 3 * LETTER_PX
_GRID_PX = 12
_STRAY_SIGMAS = 3.0


@dataclass(frozen=True, slots=True, eq=False)
class Bend:
    """Points are complex numbers inside, which makes the turn and the zoom one product."""

    here: Floats
    there: Floats
    """The pairs of points that it was fitted to."""
    turn: complex
    weights: Floats
    strain: float
    """How sharply paper would have to bend to do this: about 0 for a flat sheet."""

    @classmethod
    def through(cls, here: Floats, there: Floats, error_px: float) -> "Bend":
        """Fit three or more pairs, less those that disagree with their neighbours."""
        for passes_left in (2, 1, 0):
            a, b = (_complex(points - points.mean(axis=0)) for points in (here, there))
            turn = complex(np.vdot(a, b) / (np.vdot(a, a) + 1e-9)) or 1
            left = b / turn - a
            covariance = _covariance(a, a).astype(float) + error_px**2 * np.eye(len(a))
            inverse = cv2.invert(covariance, flags=cv2.DECOMP_CHOLESKY)[1]
            offsets = np.column_stack([left.real, left.imag])
            weights = inverse @ offsets
            # How far each point lies from where all the others put it, in standard deviations.
            strays = np.hypot(*weights.T) / np.sqrt(np.diag(inverse))
            kept = strays < max(_STRAY_SIGMAS, 0.4 * strays.max() * (passes_left > 1))
            if kept.all() or kept.sum() < 3 or not passes_left:
                break
            here, there = here[kept], there[kept]
        return cls(here, there, turn, weights, float(np.mean(np.sum(weights * offsets, axis=1))))

    def __call__(self, points: Floats) -> Floats:
        centre = self.here.mean(axis=0)
        a = _complex(points.reshape(-1, 2) - centre)
        bent = _covariance(a, _complex(self.here - centre)) @ self.weights
        b = (a + _complex(bent)) * self.turn
        return np.asarray(np.column_stack([b.real, b.imag]) + self.there.mean(axis=0)).reshape(
            points.shape
        )

    def inverse(self) -> "Bend":
        return Bend.through(self.there, self.here, 0.5)

    def pull(self, image: Image, shape: tuple[int, ...]) -> Image:
        """An image from `there`, as it lies in one of this shape `here`."""
        rows, columns = (-(-side // _GRID_PX) + 2 for side in shape)
        cells = np.dstack(np.meshgrid(np.arange(columns), np.arange(rows)))
        coarse = self((cells - 0.5) * _GRID_PX - 0.5).astype(np.float32)
        fine = cv2.resize(coarse, None, fx=_GRID_PX, fy=_GRID_PX)[_GRID_PX:, _GRID_PX:]
        return cv2.remap(image, fine[: shape[0], : shape[1]], None, cv2.INTER_LINEAR)  # type: ignore[call-overload,no-any-return]


def _complex(points: Floats) -> Floats:
    return np.asarray(points[:, 0] + 1j * points[:, 1])


def _covariance(a: Floats, b: Floats) -> Floats:
    ax, ay, bx, by = (part.astype(np.float32) for part in (a.real, a.imag, b.real, b.imag))
    squares = np.square(ax[:, None] - bx) + np.square(ay[:, None] - by)
    near = np.sqrt(squares) / _CREASE_REACH_PX
    return np.asarray(
        _STRETCH**2 * (ax[:, None] * bx + ay[:, None] * by)
        + _SWAY_PX**2 * np.exp(squares * (-0.5 / _SWAY_REACH_PX**2))
        + _CREASE_PX**2 * (1 + near) * np.exp(-near)
    )

"""Train the finder: python -m scripts.finder PACKS FONTS PRINTS TEXTURES WORK

The defaults are the settings of the shipped network. WORK gets `finder.onnx` and a checkpoint every
200 steps, and the same command carries on from there.
"""

import argparse
import pickle
import time
from collections import Counter, deque
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch

from scripts.finder.network import Network, export, losses
from scripts.finder.scene import Tile, make_tile
from scripts.finder.stock import Stock, gather

_BATCH, _FRESH, _POOL = 8, 3, 1500
"""A tile costs as much to make as to learn from, so most of a batch are recent ones, turned."""
_WARM_STEPS, _SAVE_STEPS = 40, 200
_COOLING = 0.8
"""The last share of the steps, over which the rate falls to nothing."""
_SETTLED = 0.7
"""From this share of the steps on, normalisation no longer follows each small batch."""


class Optimiser:
    """Muon for the 3x3 kernels, which it takes as matrices, and AdamW for the rest."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self._kernels = [each for each in network.parameters() if each.shape[2:] == (3, 3)]
        self._matrices = [_as_matrix(kernel.data) for kernel in self._kernels]
        rest = [each for each in network.parameters() if each.shape[2:] != (3, 3)]
        self.parts = (
            torch.optim.Muon(
                self._matrices, weight_decay=0.05, momentum=0.9, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.AdamW(rest, weight_decay=0),
        )

    def step(self, loss: torch.Tensor, rate: float) -> None:
        self._network.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), 3)
        for kernel, matrix in zip(self._kernels, self._matrices, strict=True):
            assert kernel.grad is not None
            matrix.grad = _as_matrix(kernel.grad)
        for part in self.parts:
            part.param_groups[0]["lr"] = rate
            part.step()


def _as_matrix(kernel: torch.Tensor) -> torch.Tensor:
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)


def train(stock: Stock, work: Path, steps: int, rate: float) -> None:
    torch.manual_seed(0)
    network = Network().to(memory_format=torch.channels_last)
    optimiser, checkpoint, done = Optimiser(network), work / "checkpoint.pt", 0
    if checkpoint.exists():
        done, *states = torch.load(checkpoint)
        for part, state in zip((network, *optimiser.parts), states, strict=True):
            part.load_state_dict(state)
    random, sums = Random(done), Counter[str]()
    pool = deque((make_tile(stock, random) for _ in range(100)), _POOL)
    for step in range(done + 1, steps + 1):
        network.train(step < _SETTLED * steps)
        fresh = [make_tile(stock, random) for _ in range(_FRESH)]
        parts = losses(network, fresh + random.sample(pool, _BATCH - _FRESH), step % 4)
        pool.extend(fresh)
        share = min(1, step / _WARM_STEPS, (1.01 - step / steps) / _COOLING)
        optimiser.step(torch.stack(list(parts.values())).sum(), rate * share)
        sums.update({name: loss.item() / _SAVE_STEPS for name, loss in parts.items()})
        if step % _SAVE_STEPS == 0:
            states = [part.state_dict() for part in (network, *optimiser.parts)]
            torch.save([step, *states], checkpoint)
            export(network, work / "finder.onnx")
            report = " ".join(f"{name} {loss:.3f}" for name, loss in sums.items())
            print(f"step {step}, {time.process_time():.0f} s: {report}", flush=True)
            sums.clear()


def show(tiles: list[Tile], path: Path) -> None:
    """Tiles in rows of six, with their cores tinted."""
    shown = [tile.bgr.copy() for tile in tiles]
    for image, tile in zip(shown, tiles, strict=True):
        image[cv2.resize(tile.masks[-1], image.shape[:2]) > 127, 0] //= 2
    cv2.imwrite(
        str(path), np.vstack([np.hstack(shown[i : i + 6]) for i in range(0, len(shown), 6)])
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for folder in ("packs", "fonts", "prints", "textures", "work"):
        parser.add_argument(folder, type=Path)
    parser.add_argument("--steps", type=int, default=22_000)
    parser.add_argument("--rate", type=float, default=2e-3)
    parser.add_argument("--show", type=int, metavar="SEED", help="only draw WORK/tiles.png")
    given = parser.parse_args()
    cv2.setNumThreads(0)
    torch.set_num_threads(1)
    given.work.mkdir(exist_ok=True)
    kept = given.work / "stock.pickle"
    if not kept.exists():
        kept.write_bytes(
            pickle.dumps(gather(given.packs, given.fonts, given.prints, given.textures))
        )
    stock = pickle.loads(kept.read_bytes())
    if given.show is None:
        train(stock, given.work, given.steps, given.rate)
    else:
        random = Random(given.show)
        show([make_tile(stock, random) for _ in range(24)], given.work / "tiles.png")


if __name__ == "__main__":
    main()

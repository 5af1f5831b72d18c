"""Train the quick recogniser: python -m scripts.training PACKS FONTS WORK"""

import argparse
import pickle
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from kiosk.reading.engines.ppocr import RECOGNISER, bundled_model
from scripts.training.lessons import Lesson, make_lesson
from scripts.training.network import CLASSES, Network
from scripts.training.pruning import pruned
from scripts.training.restoring import restored
from scripts.training.samples import Fonts, Sample, load_pack
from scripts.training.splicing import Splicer, align

Source = Callable[[Random], Sample]
Batch = tuple[Tensor, list[Lesson]]

_BATCH = 16
_WARM_STEPS = 60
_SPLICE_FROM = 150
"""The step from which the network is good enough to find the letters in the packs."""
_WIDEST_PX = 520
_MARKS_WEIGHT = 1.5


def batches(sources: list[tuple[float, Source]], seed: int) -> Iterator[Batch]:
    """Strips of like width together, so that little is padding."""
    random, generator = Random(seed), np.random.default_rng(seed)
    shares, draws = zip(*sources, strict=True)
    other = draws[0](random)
    while True:
        pool: list[Lesson] = []
        while len(pool) < 12 * _BATCH:
            sample = random.choices(draws, shares)[0](random)
            lesson, other = make_lesson(sample, other, generator), sample
            if lesson.strip.shape[1] <= _WIDEST_PX:
                pool.append(lesson)
        pool.sort(key=lambda lesson: lesson.strip.shape[1])
        for start in generator.permutation(12) * _BATCH:
            lessons = pool[start : start + _BATCH]
            # Few different widths, since torch prepares each convolution anew for each.
            width = 20 * round(lessons[_BATCH * 2 // 3].strip.shape[1] / 20 + 0.25)
            stacked = np.stack([cv2.resize(one.strip, (width, len(one.strip))) for one in lessons])
            yield torch.tensor(stacked)[:, None] / 127.5 - 1, lessons


def _loosely(char: str) -> str:
    return char.lower() if char.isalnum() else ""


_LOOSE = torch.eye(len(CLASSES))[[CLASSES.index(_loosely(char)) for char in CLASSES]]


def loss_of(network: Network, batch: Batch) -> Tensor:
    strips, lessons = batch
    logits, marks = network(strips)
    wanted = torch.tensor(np.stack([lesson.marks(marks.shape[1]) for lesson in lessons]))
    loss = _MARKS_WEIGHT * functional.binary_cross_entropy_with_logits(marks, wanted)
    legible = {index: lesson.sample for index, lesson in enumerate(lessons) if lesson.sample}
    return loss + _misreading(logits[list(legible)], list(legible.values())) if legible else loss


def _misreading(logits: Tensor, samples: list[Sample]) -> Tensor:
    """CTC for each character. Case and punctuation count only where the label has them right."""
    odds = logits.softmax(2)
    exact = torch.tensor([sample.exact for sample in samples])[:, None, None]
    logs = (torch.where(exact, odds, odds @ _LOOSE) + 1e-12).log().transpose(0, 1)
    texts = [s.text if s.exact else "".join(map(_loosely, s.text)) for s in samples]
    codes = torch.tensor([CLASSES.index(char) for text in texts for char in text])
    lengths = [len(logs)] * len(texts), [len(text) for text in texts]
    return functional.ctc_loss(logs, codes, *lengths, 0, "sum", True) / len(codes)


def _any_of(samples: list[Sample], random: Random) -> Sample:
    return random.choice(samples)


def whole_words(packs: dict[str, list[Sample]], fonts: Fonts) -> list[tuple[float, Source]]:
    return [(1.2, fonts.draw), *((1, partial(_any_of, pack)) for pack in packs.values())]


def spliced(
    packs: dict[str, list[Sample]], fonts: Fonts, network: Network, work: Path
) -> list[tuple[float, Source]]:
    kept = work / "aligned.pickle"
    if not kept.exists():
        found = {name: [align(network, one) for one in pack] for name, pack in packs.items()}
        kept.write_bytes(pickle.dumps(found))
    cut = {name: Splicer([*filter(None, v)]) for name, v in pickle.loads(kept.read_bytes()).items()}
    sources: list[tuple[float, Source]] = [
        (30, fonts.draw),
        (25, cut["poilus"].words),
        (5, cut["dhsd"].words),
        (5, cut["dhsd"].invented),
    ]
    if "csafe" in packs:
        sources += [(9, partial(_any_of, packs["csafe"])), (26, cut["csafe"].invented)]
    return sources


def optimiser_for(network: Network) -> torch.optim.Optimizer:
    network.stem.requires_grad_(False)
    groups = [
        {"params": [p], "size": max(0.02, float(p.detach().square().mean().sqrt()))}
        for p in network.parameters()
        if p.requires_grad
    ]
    return torch.optim.Adam(groups, betas=(0.9, 0.98), fused=True)


def pruned_stock(feed: Iterator[Batch]) -> Network:
    seen = [functional.interpolate(next(feed)[0][::2], (48, 200)) for _ in range(36)]
    return pruned(Network(bundled_model(RECOGNISER)), torch.cat(seen))


def train(
    packs: dict[str, list[Sample]],
    fonts: Fonts,
    work: Path,
    *,
    steps: int,
    rate: float,
    start: Path | None,
    marks_only: bool,
) -> None:
    """Carries on from the checkpoint in `work`, else from `start`, else from the stock network."""
    checkpoint = work / "checkpoint.pt"
    feed = batches(whole_words(packs, fonts), 0)
    if checkpoint.exists():
        network, state, done = torch.load(checkpoint, weights_only=False)
    else:
        network = restored(start) if start else pruned_stock(feed)
        network, state, done = network.to(memory_format=torch.channels_last), None, 0
    if marks_only:
        network.requires_grad_(False).marker.requires_grad_(True)
    optimiser, losses = optimiser_for(network), []
    if state:
        optimiser.load_state_dict(state)
    for step in range(done, steps):
        if step == max(done, 0 if start else _SPLICE_FROM):
            feed = batches(spliced(packs, fonts, network, work), step)
        for group in optimiser.param_groups:
            pace = min((step + 1) / _WARM_STEPS, 1, 1.15 * (1 - step / steps))
            group["lr"] = rate * group["size"] * pace
        optimiser.zero_grad()
        loss = loss_of(network, next(feed))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        losses.append(loss.item())
        if (step + 1) % 50 == 0 or step + 1 == steps:
            print(f"step {step + 1}: loss {np.mean(losses[-50:]):.3f}, {time.process_time():.0f} s")
            torch.save((network, optimiser.state_dict(), step + 1), work / "saving.pt")
            (work / "saving.pt").replace(checkpoint)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", type=Path, help="holds the folders csafe, dhsd and poilus")
    parser.add_argument("fonts", type=Path, help="a folder of handwriting fonts")
    parser.add_argument("work", type=Path, help="where checkpoints are kept")
    parser.add_argument("--steps", type=int, default=16000)
    parser.add_argument(
        "--rate", type=float, default=0.0007, help="a step, as a share of a layer's weights"
    )
    parser.add_argument("--start", type=Path, help="an exported recogniser to train further")
    parser.add_argument("--marks-only", action="store_true", help="leave the reading as it is")
    parser.add_argument("--without-csafe", action="store_true")
    given = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    given.work.mkdir(parents=True, exist_ok=True)
    names = ("dhsd", "poilus") if given.without_csafe else ("csafe", "dhsd", "poilus")
    packs = {name: load_pack(given.packs / name, exact=name != "csafe") for name in names}
    train(
        packs,
        Fonts(given.fonts),
        given.work,
        steps=given.steps,
        rate=given.rate,
        start=given.start,
        marks_only=given.marks_only,
    )


if __name__ == "__main__":
    main()

"""Train the quick recogniser: python -m scripts.training PACKS FONTS WORK"""

import argparse
import pickle
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from kiosk.reading.engines.ppocr import RECOGNISER, bundled_model
from scripts.training.lessons import Lesson, make_lesson
from scripts.training.network import Network
from scripts.training.pruning import pruned
from scripts.training.samples import CLASSES, Fonts, Sample, load_pack
from scripts.training.soap import Soap
from scripts.training.splicing import Splicer, align

Source = Callable[[Random], Sample]
Batch = tuple[Tensor, list[Lesson]]

_SEED, _STEPS, _BATCH = 0, 6480, 24
_RATE = 0.003
"""A step, as a share of a layer's weights."""
_WARM_STEPS = 60
_STRETCH = 240
"""Each stretch of steps has a seed of its own and ends in a checkpoint, so a run can be resumed
without changing its result."""
_SPLICE_FROM = _STRETCH
"""The step from which the network is good enough to find the letters in the packs."""
_WIDEST_PX = 440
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


@cache
def _leniency(text_signs: frozenset[str] | None) -> tuple[dict[str, str], Tensor]:
    """What each class counts as, as a table and as a matrix.

    With None each is itself. Otherwise case is folded, and signs other than these are passed over.
    """
    table = {
        char: char if text_signs is None or char in text_signs else char.lower() * char.isalnum()
        for char in CLASSES
    }
    return table, torch.eye(len(CLASSES))[[CLASSES.index(char) for char in table.values()]]


def loss_of(network: Network, batch: Batch) -> Tensor:
    strips, lessons = batch
    with torch.autocast("cpu", torch.bfloat16):
        logits, marks = network(strips)
    wanted = torch.tensor(np.stack([lesson.marks(marks.shape[1]) for lesson in lessons]))
    loss = _MARKS_WEIGHT * functional.binary_cross_entropy_with_logits(marks.float(), wanted)
    legible = {index: lesson.sample for index, lesson in enumerate(lessons) if lesson.sample}
    return loss + _misreading(logits[list(legible)], list(legible.values())) if legible else loss


def _misreading(logits: Tensor, samples: list[Sample]) -> Tensor:
    """CTC for each character. Case and punctuation count only where the label has them right."""
    tables, matrices = zip(
        *(_leniency(None if s.exact else frozenset(s.text) & set(",.-/ ")) for s in samples),
        strict=True,
    )
    logs = (logits.float().softmax(2) @ torch.stack(matrices) + 1e-12).log().transpose(0, 1)
    texts = ["".join(map(t.get, s.text)) for t, s in zip(tables, samples, strict=True)]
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
    return [
        (26, fonts.draw),
        (21, cut["poilus"].words),
        (8, cut["poilus"].invented),
        (4, cut["dhsd"].words),
        (10, cut["dhsd"].invented),
        (7, partial(_any_of, packs["csafe"])),
        (24, cut["csafe"].invented),
    ]


def pruned_stock(feed: Iterator[Batch]) -> Network:
    seen = [functional.interpolate(next(feed)[0][::2], (48, 200)) for _ in range(24)]
    network = pruned(Network(bundled_model(RECOGNISER)), torch.cat(seen))
    network.stem.requires_grad_(False)
    network.to(memory_format=torch.channels_last)
    return network


def train(packs: dict[str, list[Sample]], fonts: Fonts, work: Path, steps: int) -> None:
    """From the stock network, or on from the checkpoint in `work`."""
    checkpoint = work / "checkpoint.pt"
    sources = whole_words(packs, fonts)
    feed = batches(sources, _SEED)
    if checkpoint.exists():
        network, optimiser = torch.load(checkpoint, weights_only=False)
    else:
        network = pruned_stock(feed)
        optimiser = Soap(network, network.marker)
    done, losses = optimiser.steps, []
    for step in range(done, steps):
        if step == max(done, _SPLICE_FROM):
            sources = spliced(packs, fonts, network, work)
        if step and step % _STRETCH == 0:
            feed = batches(sources, _SEED + step)
        network.zero_grad()
        loss = loss_of(network, next(feed))
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step(_RATE * min((step + 1) / _WARM_STEPS, 1, 2 * (1 - step / steps)))
        losses.append(loss.item())
        if (step + 1) % _STRETCH == 0 or step + 1 == steps:
            mean = np.mean(losses[-_STRETCH:])
            print(f"step {step + 1}: loss {mean:.3f}, {time.process_time():.0f} s")
            torch.save((network, optimiser), work / "saving.pt")
            (work / "saving.pt").replace(checkpoint)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", type=Path, help="holds the folders csafe, dhsd and poilus")
    parser.add_argument("fonts", type=Path, help="a folder of handwriting fonts")
    parser.add_argument("work", type=Path, help="where checkpoints are kept")
    parser.add_argument("--steps", type=int, default=_STEPS)
    given = parser.parse_args()
    torch.manual_seed(_SEED)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    given.work.mkdir(parents=True, exist_ok=True)
    names = ("csafe", "dhsd", "poilus")
    packs = {name: load_pack(given.packs / name, exact=name != "csafe") for name in names}
    train(packs, Fonts(given.fonts), given.work, given.steps)


if __name__ == "__main__":
    main()

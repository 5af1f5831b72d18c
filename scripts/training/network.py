"""PP-OCRv6 small's recogniser in torch, with the weights of its ONNX file, on a smaller input."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from scripts.training.samples import CLASSES

_ROWS = slice(5, 43)
"""The rows of a strip that can hold ink."""
_SCALE = (32.01 / 38, 0.8)
FRAME_PX = 8 / _SCALE[1]
"""The width of strip that one frame of the output stands for."""
_BLOCKS = ("se", "", "", "down", "se", "", "se", "", "se", "", "down", "se", "")
_HEADS = 8
_MARKER = 96


class Weights:
    """The layers of an ONNX file, handed out in the order in which it runs them."""

    def __init__(self, path: Path) -> None:
        model = onnx.load(path)
        named = {tensor.name: tensor for tensor in model.graph.initializer}
        self.characters = {p.key: p.value for p in model.metadata_props}["character"].splitlines()
        self._tensors: Iterator[tuple[Any, Tensor]] = (
            (node, torch.tensor(onnx.numpy_helper.to_array(named[name])))
            for node in model.graph.node
            for name in node.input
            if name in named and named[name].data_type == onnx.TensorProto.FLOAT
            if onnx.numpy_helper.to_array(named[name]).size > 1
        )

    def tensor(self) -> Tensor:
        return next(self._tensors)[1]

    def conv(self, *, normalised: bool = False) -> nn.Conv2d:
        """The next convolution. The batch normalisation that follows it is folded in."""
        node, weight = next(self._tensors)
        given = {a.name: onnx.helper.get_attribute_value(a) for a in node.attribute}
        groups, padding = given["group"], tuple(given.get("pads", (0, 0))[:2])
        shape = (weight.shape[1] * groups, len(weight), weight.shape[2:], tuple(given["strides"]))
        if not normalised:
            return filled(nn.Conv2d(*shape, padding, groups=groups), weight, self.tensor())
        gain, bias, mean, variance = (self.tensor() for _ in range(4))
        gain = gain / (variance + 1e-5).sqrt()
        weight = weight * gain[:, None, None, None]
        return filled(nn.Conv2d(*shape, padding, groups=groups), weight, bias - mean * gain)

    def linear(self) -> nn.Linear:
        weight = self.tensor()
        return filled(nn.Linear(*weight.shape), weight.T, self.tensor())

    def norm(self) -> nn.LayerNorm:
        gain = self.tensor()
        return filled(nn.LayerNorm(len(gain)), gain, self.tensor())


def filled(layer: Any, weight: Tensor, bias: Tensor) -> Any:
    layer.weight = nn.Parameter(weight.contiguous().clone())
    layer.bias = nn.Parameter(bias.flatten().clone())
    return layer


def padded(x: Tensor) -> Tensor:
    return functional.pad(x, (0, 1, 0, 1))


class Stem(nn.Module):
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self.first, self.side, self.back, self.join, self.last = (weights.conv() for _ in range(5))
        filled(self.first, self.first.weight.sum(1, keepdim=True), self.first.bias)

    def branches(self, grey: Tensor) -> Tensor:
        x = padded(self.first(grey).relu())
        side = self.back(padded(self.side(x).relu())).relu()
        return torch.cat([functional.max_pool2d(x, 2, 1), side], 1)

    def forward(self, grey: Tensor) -> Tensor:
        return self.last(self.join(self.branches(grey)).relu()).relu()


class Block(nn.Module):
    def __init__(self, weights: Weights, kind: str) -> None:
        super().__init__()
        self.spatial = weights.conv()
        self.gate = None
        if kind == "se":
            self.gate = nn.Sequential(weights.conv(), nn.ReLU(), weights.conv(), nn.Hardsigmoid())
        self.widen, self.narrow = weights.conv(), weights.conv()
        self.residual = kind != "down"

    def mixed(self, x: Tensor) -> Tensor:
        # In 16 bits, torch is slow to train a depthwise convolution.
        with torch.autocast("cpu", enabled=False):
            x = self.spatial(x.float())
        return x if self.gate is None else x * self.gate(functional.adaptive_avg_pool2d(x, 1))

    def forward(self, x: Tensor) -> Tensor:
        x = self.mixed(x)
        change = self.narrow(functional.gelu(self.widen(x)))
        return x + change if self.residual else change


class Attention(nn.Module):
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self.norm, self.asks, self.answer = weights.norm(), weights.linear(), weights.linear()
        self.mix = nn.Sequential(weights.norm(), weights.linear(), nn.SiLU(), weights.linear())

    def forward(self, x: Tensor) -> Tensor:
        size = self.answer.in_features // _HEADS
        asked = self.asks(self.norm(x)).reshape(x.shape[0], -1, 3, _HEADS, size)
        query, key, value = asked.permute(2, 0, 3, 1, 4).unbind(0)
        heard = (query @ key.transpose(2, 3) * size**-0.5).softmax(3) @ value
        x = x + self.answer(heard.transpose(1, 2).flatten(2))
        return x + self.mix(x)


class Marker(nn.Module):
    """From what the network sees in each frame, and in the whole strip, to the marks."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(channels)
        self.look = nn.Conv1d(channels, _MARKER, 1)
        self.near = nn.Conv1d(_MARKER, _MARKER, 5, padding=2)
        self.whole = nn.Conv1d(_MARKER, _MARKER, 1)
        self.decide = nn.Conv1d(_MARKER, 2, 5, padding=2)

    def forward(self, x: Tensor) -> Tensor:
        x = self.look(self.norm(x.transpose(1, 2)).transpose(1, 2)).relu()
        x = (self.near(x) + self.whole(x.mean(2, keepdim=True))).relu()
        return self.decide(x).transpose(1, 2)


class Network(nn.Module):
    """From strips, as any PP-OCR recogniser takes them, to two sets of logits for each frame.

    The first is for CLASSES. The second says whether the ink is crossed out, and whether it is no
    writing.
    """

    def __init__(self, stock: Path) -> None:
        super().__init__()
        weights = Weights(stock)
        self.stem = Stem(weights)
        self.blocks = nn.Sequential(*(Block(weights, kind) for kind in _BLOCKS))
        self.skip, self.reduce, self.local = (weights.conv(normalised=True) for _ in range(3))
        self.context = nn.Sequential(Attention(weights), Attention(weights), weights.norm())
        head, listed = weights.linear(), ["", *weights.characters, " "]
        kept = [listed.index(char) for char in CLASSES]
        self.head = filled(head, head.weight[kept], head.bias[kept])
        self.marker = Marker(self.skip.in_channels + head.in_features)

    @staticmethod
    def shrunk(strips: Tensor) -> Tensor:
        return functional.interpolate(strips[:, :1, _ROWS], scale_factor=_SCALE, mode="bilinear")

    def forward(self, strips: Tensor) -> tuple[Tensor, Tensor]:
        ink = functional.avg_pool2d(self.blocks(self.stem(self.shrunk(strips))), 2)
        skip, x = functional.silu(self.skip(ink)), functional.silu(self.reduce(ink))
        x = x + functional.silu(self.local(x))
        x = self.context(x.flatten(2).transpose(1, 2)) + skip.flatten(2).transpose(1, 2)
        return self.head(x), self.marker(torch.cat([ink.flatten(2), x.transpose(1, 2)], 1))

"""SOAP (Vyas and others, 2024): Adam, run along the axes in which a layer's gradients vary.

The stock network's normalisation is folded into its weights, which leaves plain Adam slow.
"""

from dataclasses import dataclass, field

import torch
from torch import Tensor, nn

_MOMENTUM, _MEMORY = 0.9, 0.98
_GATHER_EVERY, _TURN_EVERY = 2, 40
_NARROWEST = 16
"""A layer with fewer inputs or outputs than this gets plain Adam."""
_LEAST_SIZE, _NEW_SIZE = 0.02, 0.15
"""What a layer's weights are taken to measure at least, and a new layer's."""


@dataclass(slots=True)
class _Layer:
    weight: Tensor
    size: float
    mean: Tensor
    square: Tensor
    """The gradient's mean and mean square, along `axes`."""
    spreads: list[Tensor] = field(default_factory=list)
    axes: list[Tensor] = field(default_factory=list)

    def turned(self, x: Tensor) -> Tensor:
        return self.axes[0].T @ x @ self.axes[1] if self.axes else x

    def turned_back(self, x: Tensor) -> Tensor:
        return self.axes[0] @ x @ self.axes[1].T if self.axes else x

    def gather(self, gradient: Tensor) -> None:
        for spread, x in zip(self.spreads, (gradient, gradient.T), strict=False):
            spread.addmm_(x, x.T, beta=_MEMORY, alpha=1 - _MEMORY)

    def turn(self) -> None:
        """Take new axes, and carry the averages over to them."""
        new = [
            torch.linalg.eigh(spread + 1e-20 * torch.eye(len(spread)))[1] for spread in self.spreads
        ]
        left, right = (a.T @ b for a, b in zip(new, self.axes, strict=True))
        self.mean = left @ self.mean @ right.T
        self.square = left.square() @ self.square @ right.square().T
        self.axes = new


class Soap:
    def __init__(self, network: nn.Module, new: nn.Module) -> None:
        """The `new` part of the network starts from nothing, and takes bolder steps."""
        bold = set(new.parameters())
        self.steps = 0
        self._layers = [
            _layer(weight, _NEW_SIZE if weight in bold else _LEAST_SIZE)
            for weight in network.parameters()
            if weight.requires_grad
        ]

    def step(self, rate: float) -> None:
        """`rate` is the step's size, as a share of each layer's first weights."""
        self.steps += 1
        rate *= (1 - _MEMORY**self.steps) ** 0.5 / (1 - _MOMENTUM**self.steps)
        for layer in self._layers:
            assert layer.weight.grad is not None
            gradient = layer.weight.grad.reshape(layer.mean.shape)
            if self.steps % _GATHER_EVERY == 0:
                layer.gather(gradient)
            if layer.axes and self.steps % _TURN_EVERY == _TURN_EVERY // 4:
                layer.turn()
            gradient = layer.turned(gradient)
            layer.mean.lerp_(gradient, 1 - _MOMENTUM)
            layer.square.lerp_(gradient.square(), 1 - _MEMORY)
            change = layer.turned_back(layer.mean / (layer.square.sqrt() + 1e-9))
            layer.weight.data.sub_(change.view(layer.weight.shape), alpha=rate * layer.size)


def _layer(weight: Tensor, least_size: float) -> _Layer:
    flat = weight.detach().reshape(len(weight), -1)
    size = max(least_size, float(flat.square().mean().sqrt()))
    layer = _Layer(weight, size, torch.zeros(flat.shape), torch.zeros(flat.shape))
    if min(flat.shape) >= _NARROWEST:
        layer.spreads = [torch.zeros(side, side) for side in flat.shape]
        layer.axes = [torch.eye(side) for side in flat.shape]
    return layer

"""The finder's network, a small U-Net, and what it is trained to say."""

import math
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import fuse_conv_bn_eval

from kiosk.reading.finder.planes import Coarse, Fine, input_planes
from scripts.finder.canvas import HEIGHT_STEPS, SIDE_PX, USUAL_STRESS, Kind
from scripts.finder.scene import Tile

_WIDTHS = (16, 32, 64, 80, 96)
"""At a half, a quarter and so on of the input's size."""


def _layer(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs, momentum=0.01), nn.ReLU(inplace=True))


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = _layer(4, _WIDTHS[0], 2)
        pairs = list(pairwise(_WIDTHS))
        self.down = nn.ModuleList(_layer(fine, coarse, 2) for fine, coarse in pairs)
        self.across = nn.ModuleList(_layer(width, width) for width in _WIDTHS[1:])
        self.far = _layer(_WIDTHS[-1], _WIDTHS[-1], dilation=2)
        self.thin = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in pairs[1:])
        self.up = nn.ModuleList(_layer(width, width) for width in _WIDTHS[1:-1])
        self.shapes = _layer(_WIDTHS[2], _WIDTHS[2])
        self.broad_head = nn.Conv2d(_WIDTHS[2], 4 * len(Fine) + len(Coarse), 1)
        self.head = nn.Conv2d(_WIDTHS[1], 4 * len(Fine) + len(Coarse), 1)

    def forward(self, planes: Tensor) -> Tensor:
        """Four channels for each of `Fine`, one for each pixel of a square, and then `Coarse`."""
        x = self.stem(planes)
        levels: list[Tensor] = []
        for down, across in zip(self.down, self.across, strict=True):
            x = down(x)
            x = x + across(x)
            levels.append(x := x + self.shapes(x) if len(levels) == 1 else x)
        x = x + self.far(x)
        for level, thin, up in reversed(list(zip(levels, self.thin, self.up, strict=False))):
            broad, x = x, up(level + functional.interpolate(thin(x), scale_factor=2.0))
        said: Tensor = self.head(x) + functional.interpolate(
            self.broad_head(broad), scale_factor=2.0
        )
        return said


def export(network: Network, path: Path) -> None:
    plain = Network()
    plain.load_state_dict(network.state_dict())
    for layer in plain.eval().modules():
        if isinstance(layer, nn.Sequential):
            layer[0], layer[1] = fuse_conv_bn_eval(layer[0], layer[1]), nn.Identity()
    example = (torch.zeros(1, 4, SIDE_PX, SIDE_PX),)
    sides = {"planes": {2: "height", 3: "width"}}
    torch.onnx.export(
        plain,
        example,
        path,
        input_names=["planes"],
        dynamic_axes=sides,
        opset_version=13,
        dynamo=False,
    )


def losses(network: Network, tiles: list[Tile], quarters: int) -> dict[str, Tensor]:
    """On the tiles after so many quarter turns."""

    def stacked(arrays: list[np.ndarray]) -> Tensor:
        return torch.from_numpy(np.stack(arrays)).rot90(quarters, (2, 3))

    planes = stacked([input_planes(tile.bgr) for tile in tiles])
    with torch.autocast("cpu", torch.bfloat16):
        said = network(planes.to(torch.bfloat16, memory_format=torch.channels_last))
    said = said.to(torch.float32, memory_format=torch.contiguous_format)
    fine, coarse = said.split((4 * len(Fine), len(Coarse)), dim=1)
    core, edge = functional.pixel_shuffle(fine, 2).unbind(1)
    masks = stacked([tile.masks for tile in tiles]) / 255
    is_paper, is_hand, is_edge, stress, is_core = masks.unbind(1)
    regions = functional.avg_pool2d(torch.stack([is_paper, is_hand], 1), 2)
    is_seam = functional.avg_pool2d(is_paper, 5, 1, 2) > 0.85
    lines = stacked([tile.lines for tile in tiles])
    blur = torch.tensor([math.log(tile.blur_px) for tile in tiles])[:, None, None]
    sharp = (lines[:, 0] > 0) | (is_edge[:, ::2, ::2] > 0.5)
    return {
        "core": 2 * _overlap(core, is_core, stress * (255 / USUAL_STRESS)),
        "edge": 0.6 * _overlap(edge, is_edge, 1 + 4 * is_edge * is_seam),
        "regions": functional.binary_cross_entropy_with_logits(coarse[:, :2], regions),
        "blur": 0.8 * ((coarse[:, Coarse.BLUR] - blur).square() * sharp).sum() / (sharp.sum() + 1),
        **_line_losses(coarse, lines, quarters),
    }


def _overlap(odds: Tensor, truth: Tensor, weight: Tensor) -> Tensor:
    """Cross-entropy, and Dice's loss for what covers so little of a tile."""
    chance = odds.sigmoid() * weight
    dice = 2 * (chance * truth).sum() / (chance.sum() + (truth * weight).sum() + 1)
    return 4 * functional.binary_cross_entropy_with_logits(odds, truth, weight) + 1 - dice


def _line_losses(coarse: Tensor, lines: Tensor, quarters: int) -> dict[str, Tensor]:
    on_core = lines[:, 0] > 0
    said = coarse.permute(0, 2, 3, 1)[on_core].T
    kind, turn, height = lines.permute(0, 2, 3, 1)[on_core].T.float()
    angle, height = math.tau * (turn / 256 - quarters / 4), (height - 128) / HEIGHT_STEPS
    # Large writing has more pixels, and must not count for more. Tiny writing is unclear.
    weight = torch.exp(-height.clamp(min=0) * 1.5) * torch.where(height < -0.5, 0.5, 1)
    weight /= weight.sum() + 1
    kinds = torch.stack([kind == one for one in (Kind.NUMBER, Kind.PRINT, Kind.STRUCK)]).float()
    odds = said[Coarse.NUMBER : Coarse.STRUCK + 1]
    axis = said[Coarse.AXIS_X : Coarse.AXIS_Y + 1] - torch.stack(
        [(2 * angle).cos(), (2 * angle).sin()]
    )
    forward = said[Coarse.FORWARD_X : Coarse.FORWARD_Y + 1] - torch.stack(
        [angle.cos(), angle.sin()]
    )
    errors = {
        "kind": 1.5 * functional.binary_cross_entropy_with_logits(odds, kinds, reduction="none"),
        "axis": 0.6 * axis.abs(),
        "forward": 0.4 * forward.square(),
        "height": (said[Coarse.HEIGHT] - height).abs(),
    }
    return {name: (error * weight).sum() for name, error in errors.items()}

"""Write a checkpoint as the kiosk ships it: python -m scripts.training.export WORK OUT.onnx"""

import argparse
import io
from pathlib import Path

import numpy as np
import onnx
import torch

from kiosk.reading.recognition import STRIP_HEIGHT_PX
from scripts.training.network import Network
from scripts.training.samples import CHARACTERS

_LEAST_HALVED = 1000
"""Smaller tensors keep their precision: they are biases and gains, and take little room."""


class _Probabilities(torch.nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network.to(memory_format=torch.contiguous_format)

    def forward(self, strips: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        logits, marks = self.network(strips)
        return logits.softmax(2), marks.sigmoid()


def to_onnx(network: Network) -> onnx.ModelProto:
    """A PP-OCR recogniser that takes grey strips, and has the marks as a second output."""
    written = io.BytesIO()
    torch.onnx.export(
        _Probabilities(network),
        (torch.ones(1, 1, STRIP_HEIGHT_PX, 200),),
        written,
        input_names=["strip"],
        output_names=["characters", "marks"],
        dynamic_axes={"strip": {0: "batch", 3: "width"}},
        opset_version=20,
        dynamo=False,
    )
    model = onnx.load_from_string(written.getvalue())
    onnx.helper.set_model_props(model, {"character": "\n".join(CHARACTERS)})
    return model


def halve(model: onnx.ModelProto) -> None:
    """Store the weights in 16 bits. onnxruntime widens them once, when it loads them."""
    for tensor in model.graph.initializer:
        name, values = tensor.name, onnx.numpy_helper.to_array(tensor)
        if values.dtype == np.float32 and values.size >= _LEAST_HALVED:
            tensor.CopyFrom(onnx.numpy_helper.from_array(values.astype(np.float16), f"{name}.16"))
            widen = onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            model.graph.node.insert(0, widen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder with the checkpoint")
    parser.add_argument("out", type=Path)
    given = parser.parse_args()
    network, optimiser = torch.load(given.work / "checkpoint.pt", weights_only=False)
    model = to_onnx(network)
    halve(model)
    onnx.save(model, given.out)
    print(f"{given.out}: {optimiser.steps} steps, {given.out.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()

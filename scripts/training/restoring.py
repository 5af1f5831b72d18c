"""Turns a file that `export` wrote back into a network, so that training can carry on from it."""

from pathlib import Path

import onnx
import torch
from torch import nn

from kiosk.reading.engines.ppocr import RECOGNISER, bundled_model
from scripts.training.network import Network, filled


def restored(path: Path) -> Network:
    """A layer that the file lacks keeps the weights of a new network."""
    graph = onnx.load(path).graph
    stored = {
        tensor.name.removesuffix(".16"): torch.tensor(onnx.numpy_helper.to_array(tensor)).float()
        for tensor in graph.initializer
    }
    by_layer = {name.partition(".")[2]: tensor for name, tensor in stored.items()}
    # ONNX renames the matrix of a linear layer, so those are known only by their order.
    matrices = (
        stored[node.input[1]].T
        for node in graph.node
        if node.op_type == "MatMul" and node.input[1] in stored
    )
    network = Network(bundled_model(RECOGNISER))
    for name, layer in network.named_modules():
        if f"{name}.bias" in by_layer:
            weight = next(matrices) if isinstance(layer, nn.Linear) else by_layer[f"{name}.weight"]
            filled(layer, weight, by_layer[f"{name}.bias"])
    return network

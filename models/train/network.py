"""The network: one cell in; its digit, its hand, its turn and its shape out."""

from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

SHAPE = 96
"""How many numbers describe a digit's shape."""
HEADS = [10, 2, 8, SHAPE]


class Batch(NamedTuple):
    cells: Tensor
    digits: Tensor
    """0 for a blank."""
    hands: Tensor
    """0 for printed, 1 for written and -1 for neither or unknown."""


class Heads(NamedTuple):
    """Three sets of log-probabilities, and the last layer that they are worked out from."""

    digit: Tensor
    hand: Tensor
    turn: Tensor
    shape: Tensor


def layer(inputs: int, outputs: int, size: int = 3, stride: int = 1) -> list[nn.Module]:
    convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
    return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *layer(1, 32, 5, 2),
            *layer(32, 48, 3, 2),
            *layer(48, 48),
            *layer(48, 96, 3, 2),
            *layer(96, 96),
            *layer(96, 128, 3, 2),
            nn.Flatten(),
            nn.Linear(128 * 4, SHAPE, bias=False),
            nn.BatchNorm1d(SHAPE),
        )
        self.scores = nn.Sequential(nn.ReLU(), nn.Linear(SHAPE, sum(HEADS[:3])))

    def forward(self, cells: Tensor) -> Tensor:
        """The four heads, side by side."""
        shape = self.layers(cells)
        scores = self.scores(shape).float()
        heads = [scores[:, :10], scores[:, 10:12], scores[:, 12:]]
        return torch.cat([*(head.log_softmax(1) for head in heads), shape.float()], 1)

    def inner_weights(self) -> list[Tensor]:
        """The weights of every layer but the first and the last."""
        return [weight for weight in self.layers[1:].parameters() if weight.dim() > 1]

    def predict(self, cells: Tensor) -> Heads:
        self.eval()
        with torch.no_grad():
            return Heads(*torch.cat([self(part) for part in cells.split(256)]).split(HEADS, 1))

    def export(self, path: Path) -> None:
        self.eval()
        torch.onnx.export(
            self,
            (torch.zeros(1, 1, 32, 32),),
            path,
            input_names=["cells"],
            output_names=["readings"],
            dynamic_axes={"cells": {0: "batch"}, "readings": {0: "batch"}},
            opset_version=13,
            dynamo=False,
        )

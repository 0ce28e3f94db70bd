"""The network: one cell in; its digit, its hand and its turn out."""

from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

HEADS = [10, 2, 8]


class Batch(NamedTuple):
    cells: Tensor
    digits: Tensor
    """0 for a blank."""
    hands: Tensor
    """0 for printed, 1 for written and -1 for neither or unknown."""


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
            nn.Flatten(),
            nn.Linear(96 * 16, 128),
            nn.ReLU(),
            nn.Linear(128, sum(HEADS)),
        )

    def forward(self, cells: Tensor) -> Tensor:
        """The log-probabilities of the three heads, side by side."""
        scores = self.layers(cells).float()
        heads = [scores[:, :10], scores[:, 10:12], scores[:, 12:]]
        return torch.cat([head.log_softmax(1) for head in heads], 1)

    def predict(self, cells: Tensor) -> Tensor:
        self.eval()
        with torch.no_grad():
            return torch.cat([self(part) for part in cells.split(512)])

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

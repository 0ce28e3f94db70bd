"""Keller Jordan's Muon optimiser, for convolutions on a processor.

Each step is the momentum with its singular values evened out, which learns about as much as AdamW
does from twice the cells. PyTorch's own takes only matrices, and works in a number format that most
processors have to emulate.
"""

import torch
from torch import Tensor

MOMENTUM = 0.9
DECAY = 0.02


def evened(matrix: Tensor) -> Tensor:
    """A wide matrix with all its singular values brought near 1, by Newton-Schulz iteration."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


class Muon:
    def __init__(self, weights: list[Tensor]) -> None:
        self.weights = weights
        self.momenta = [torch.zeros_like(weight) for weight in weights]

    def step(self, rate: float) -> None:
        for weight, momentum in zip(self.weights, self.momenta, strict=True):
            assert weight.grad is not None
            momentum.mul_(MOMENTUM).add_(weight.grad)
            ahead = (weight.grad + momentum * MOMENTUM).flatten(1)
            weight.data.mul_(1 - rate * DECAY).sub_(evened(ahead).view(weight.shape), alpha=rate)

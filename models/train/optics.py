"""What a camera does to a cell, and how Gridlight prepares one for the network."""

import torch
from torch import Tensor
from torch.nn import functional

SIDE = 32
VIEW = 1.125
"""The network sees this many cells across, so that the lines are in view."""

AXIS = ((torch.arange(SIDE) + 0.5) / SIDE - 0.5) * VIEW
X, Y = AXIS.view(1, 1, 1, SIDE), AXIS.view(1, 1, SIDE, 1)


def between(count: int, low: float, high: float) -> Tensor:
    return torch.empty(count, 1, 1, 1).uniform_(low, high)


def chance(count: int, share: float) -> Tensor:
    return (torch.rand(count, 1, 1, 1) < share).float()


def spread(count: int, deviation: float) -> Tensor:
    return torch.randn(count, 1, 1, 1).clamp(-2.5, 2.5) * deviation


def stretching(size: int) -> Tensor:
    return functional.interpolate(torch.eye(size)[None], SIDE, mode="linear")[0]


STRETCH = {size: stretching(size) for size in (3, 4, 8, 16)}


def clouds(count: int, size: int) -> Tensor:
    """Smooth noise with `size` blobs across."""
    return STRETCH[size].T @ torch.randn(count, 1, size, size) @ STRETCH[size]


def place(source: Tensor, size: Tensor, looseness: Tensor, wander: Tensor) -> Tensor:
    """Draws each source `size` cells wide, turned and bent by `looseness`, moved by `wander`."""
    count = len(source)
    angle, slant = spread(count, 0.05) * looseness, spread(count, 0.06) * looseness
    x = X + spread(count, 1) * wander + clouds(count, 4) * 0.008 * looseness
    y = Y + spread(count, 0.85) * wander + clouds(count, 4) * 0.008 * looseness
    # Loose writing leans to the right more often than to the left.
    slant = slant + (looseness - 1).clamp(min=0) * 0.05
    narrowing = (spread(count, 0.09) * looseness.clamp(min=1).sqrt()).exp()
    x, y = (x + y * (angle + slant)) * narrowing, y - x * angle
    grid = torch.stack([x / size * 2, y / size * 2], -1)[:, 0]
    return functional.grid_sample(source, grid, padding_mode="border", align_corners=False)


def blurring(deviations: Tensor) -> Tensor:
    distance = torch.arange(SIDE).view(1, -1) - torch.arange(SIDE).view(-1, 1)
    weights = torch.exp(-0.5 * (distance / deviations.view(-1, 1, 1, 1)).square().clamp(max=40))
    return weights / weights.sum(-1, keepdim=True)


BLURS = blurring(torch.linspace(0.25, 3.0, 56))


def blur(cells: Tensor, deviation: Tensor) -> Tensor:
    """A blur of about `deviation` pixels, often more one way than the other."""

    def matrices() -> Tensor:
        each = deviation * between(len(cells), 0.7, 1.3)
        return BLURS[((each.flatten() - 0.25) * 20).clamp(0, 55).long()]

    return matrices() @ cells @ matrices().transpose(-1, -2)


def photograph(cells: Tensor, softness: Tensor, grain: Tensor) -> Tensor:
    """Uneven light, a shadow's edge, blur, sharpening and noise."""
    count = len(cells)
    edge = X * spread(count, 1) + Y * spread(count, 1) + spread(count, 0.3)
    shadow = torch.sigmoid(edge * between(count, 4, 40)) * chance(count, 0.12)
    cells = cells * (1 - shadow * between(count, 0, 0.35)) + clouds(count, 3) * grain
    cells = blur(cells, softness)
    halo = cells - BLURS[24] @ cells @ BLURS[24].transpose(-1, -2)
    noise = torch.randn_like(cells) * between(count, 0, 1) + clouds(count, 16) * between(
        count, 0, 1
    )
    return cells + halo * chance(count, 0.3) * between(count, 0, 1.2) + noise * grain


def deviations(cells: Tensor) -> tuple[Tensor, Tensor]:
    """Each cell less its paper, which is its median, and the largest of those differences."""
    paper = cells[..., 1::3, 1::3].flatten(1).median(1).values
    cells = cells - paper.view(-1, 1, 1, 1)
    return cells, cells.abs().amax((1, 2, 3), keepdim=True)


def normalise(cells: Tensor, typical_peak: Tensor) -> Tensor:
    """The same steps as `src/vision/cells.rs`."""
    cells, peak = deviations(cells)
    return cells / torch.maximum(peak, typical_peak)


def misturn(cells: Tensor, turn: int) -> Tensor:
    """Turns upright cells so that Gridlight's `Turn` of this number sets them right."""
    cells = cells.flip([axis for axis, bit in ((3, 1), (2, 2)) if turn & bit])
    return cells.transpose(2, 3) if turn & 4 else cells

"""Sheets of typeset digits among which a few are handwritten, where the label does not say which.

A typeface repeats itself and a hand does not. So a digit with a twin on its sheet is typeset, and
one that is unlike the twins of its value is handwritten.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image
from scipy import ndimage

from cutting import CROP, Label, Photo

TWIN = 0.88
"""Two digits whose pixels correlate this well are twins,"""
UNLIKE = 0.8
"""and below this they are unlike."""
MOST_ALONE = 14
"""With more digits than this that have no twin, the lattice is off the grid."""

HELD_OUT = 0.25
"""Neighbouring sheets share a writer, so it is the last of them that are never trained on."""


def split(sheets: list[Label]) -> tuple[list[Label], list[Label]]:
    """The sheets to train on, and those to measure on."""
    first_held = round(len(sheets) * (1 - HELD_OUT))
    return sheets[:first_held], sheets[first_held:]


def likeness(cells: np.ndarray) -> np.ndarray:
    """How well each cell's middle correlates with each other's, at the best small shift."""
    windows = sliding_window_view(cells[:, 10:-10, 10:-10], (20, 20), axis=(1, 2))
    shifted = windows.reshape(len(cells), 25, -1)
    shifted = shifted - shifted.mean(2, keepdims=True)
    shifted /= np.linalg.norm(shifted, axis=2, keepdims=True) + 1e-6
    alike = (shifted @ shifted[:, 12].T).max(1)
    np.fill_diagonal(alike, 0)
    return np.asarray(alike)


@dataclass
class Sheet:
    photo: Photo
    written: np.ndarray
    """For each cell, whether it is surely handwritten."""

    def inks(self) -> Iterator[tuple[int, Image.Image]]:
        """Each handwritten digit that stands clear of the lines, as white ink on black."""
        cells = self.photo.cells(CROP * 2)
        digits = self.photo.label.values()
        for index in np.flatnonzero(self.written):
            if ink := lift_ink(cells[index]):
                yield int(digits[index]), ink


def sort_sheets(photos: list[Photo]) -> list[Sheet]:
    """Finds the handwriting on each sheet, and leaves out those whose lattice is wrong."""
    sheets = []
    for photo in photos:
        digits = photo.label.values()
        same = (digits[:, None] == digits) & (digits > 0)
        best = (likeness(photo.cells()) * same).max(1)
        typeset = best > TWIN
        if ((digits > 0) & (best < UNLIKE)).sum() <= MOST_ALONE:
            sheets.append(Sheet(photo, (best < UNLIKE) & (same & typeset).any(1)))
    return sheets


def lift_ink(cell: np.ndarray) -> Image.Image | None:
    """The strokes in a cell without its paper and lines, unless they run into a line."""
    paper = ndimage.uniform_filter(ndimage.grey_closing(cell, 11), 5)
    ink = np.clip(1 - cell / np.maximum(paper, 0.02), 0, 1)
    margin = len(cell) * 3 // 10
    peak = np.quantile(ink[margin:-margin, margin:-margin], 0.98)
    blots, _ = ndimage.label(ink > peak * 0.3, np.ones((3, 3)))
    inner = np.unique(blots[margin:-margin, margin:-margin])
    strokes = np.isin(blots, inner[inner > 0])
    edge = len(cell) // 8
    if peak < 0.1 or strokes.sum() > strokes[edge:-edge, edge:-edge].sum():
        return None
    kept = np.clip(ink / peak, 0, 1) * ndimage.binary_dilation(strokes)
    return Image.fromarray((kept * 255).astype(np.uint8))

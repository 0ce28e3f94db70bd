"""Labelled photos, and their cells, cut along the lattice that `gridlight scan` finds."""

import csv
import json
import subprocess
import zlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageOps
from scipy.ndimage import map_coordinates

CROP = 44
"""Cells are kept this many pixels wide, with a wider margin than the network sees."""
CROP_VIEW = 1.125 * CROP / 32
"""That is this many cells."""

Scan = dict[str, Any]


@dataclass
class Label:
    file: Path
    givens: str
    digits: str

    def is_held_out(self) -> bool:
        """Three puzzles in ten are never trained on, whichever photo shows them."""
        return zlib.crc32(self.digits.encode()) % 10 < 3

    def values(self) -> np.ndarray:
        """Each cell's digit, with 0 for a blank."""
        return np.array([int(digit) for digit in self.digits.replace(".", "0")])


def labels(folder: Path) -> list[Label]:
    with open(folder / "truth.tsv", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        Label(folder / row["file"], row["givens"], row["digits"].replace("-", row["givens"]))
        for row in rows
    ]


def scan_files(files: list[Path], gridlight: str) -> dict[Path, Scan]:
    command = [gridlight, "scan", "--json", "--", *map(str, files)]
    output = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return {Path(scan["file"]): scan for scan in map(json.loads, output.splitlines())}


def fits(scan: Scan, label: Label) -> bool:
    """Whether the current model reads enough of the label to trust the lattice and its turn."""
    read = zip(scan.get("givens") or "", scan.get("entries") or "", label.digits, strict=False)
    matches = [digit in (given, entry) for given, entry, digit in read if digit not in ".0"]
    return sum(matches) > len(matches) * 0.7


@dataclass
class Photo:
    label: Label
    lattice: np.ndarray
    """The 10 by 10 crossings, each as x and y."""

    def picture(self) -> Image.Image:
        return ImageOps.exif_transpose(Image.open(self.label.file)).convert("RGB")

    @cached_property
    def size(self) -> tuple[int, int]:
        return self.picture().size

    def cell_size(self) -> float:
        return float(np.linalg.norm(np.diff(self.lattice, axis=0), axis=2).mean())

    def axes(self, cell: int) -> tuple[np.ndarray, np.ndarray]:
        """A cell's top left corner in the picture, and the steps across it and down it."""
        row, column = divmod(cell, 9)
        corners = self.lattice[row : row + 2, column : column + 2]
        steps = np.stack([np.diff(corners, axis=axis).mean((0, 1)) for axis in (1, 0)])
        return corners.mean((0, 1)) - steps.sum(0) / 2, steps

    def window(self, cell: int) -> tuple[tuple[slice, slice], np.ndarray, np.ndarray]:
        """The pixels round a cell, and how far across it and down it each one is."""
        corner, steps = self.axes(cell)
        reach = abs(steps).sum(0) * 0.6
        centre = corner + steps.sum(0) / 2
        left, top = np.maximum(centre - reach, 0).astype(int)
        right, bottom = np.minimum(centre + reach, self.size).astype(int)
        y, x = np.mgrid[top:bottom, left:right]
        shares = (np.stack([x, y], -1) - corner) @ np.linalg.inv(steps)
        return (slice(top, bottom), slice(left, right)), shares[..., 0], shares[..., 1]

    def cells(self, side: int = CROP) -> np.ndarray:
        """The 81 cells, each `side` pixels wide, with brightness from 0 to 1."""
        wanted = 26 * side / CROP
        factor = 2 ** int(np.log2(max(1, self.cell_size() / wanted)))
        pixels = np.asarray(self.picture().convert("L").reduce(factor), np.float32) / 255
        share = ((np.arange(side) + 0.5) / side - 0.5) * CROP_VIEW + 0.5
        x, y = share[None, :, None], share[:, None, None]
        nodes = ((self.lattice + 0.5) / factor - 0.5)[:, :, None, None]
        top = nodes[:-1, :-1] * (1 - x) + nodes[:-1, 1:] * x
        bottom = nodes[1:, :-1] * (1 - x) + nodes[1:, 1:] * x
        places = (top * (1 - y) + bottom * y).reshape(81, side, side, 2)
        return np.asarray(
            map_coordinates(pixels, [places[..., 1], places[..., 0]], order=1, mode="nearest")
        )


def located(chosen: list[Label], gridlight: str) -> list[Photo]:
    """Those of the photos in which a grid is found that fits the label."""
    scans = scan_files([label.file for label in chosen], gridlight)
    return [
        Photo(label, np.array(scan["lattice"]).reshape(10, 10, 2))
        for label in chosen
        if fits(scan := scans.get(label.file, {}), label)
    ]

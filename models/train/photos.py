"""Cells cut from labelled photos, along the lattice that `gridlight scan` finds."""

import csv
import json
import subprocess
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageOps
from scipy.ndimage import map_coordinates
from torch import Tensor

from network import Batch, Network
from optics import VIEW, between, chance, deviations, normalise, photograph, place

CROP, CROP_VIEW = 44, VIEW * 44 / 32
"""Cells are kept with a wider margin than the network sees, to move about in."""


@dataclass
class Label:
    file: Path
    givens: str
    digits: str

    def is_held_out(self) -> bool:
        """Three puzzles in ten are never trained on, whichever photo shows them."""
        return zlib.crc32(self.digits.encode()) % 10 < 3


def labels(folder: Path) -> list[Label]:
    with open(folder / "truth.tsv", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        Label(folder / row["file"], row["givens"], row["digits"].replace("-", row["givens"]))
        for row in rows
    ]


def cut(file: Path, lattice: np.ndarray) -> Tensor:
    """The 81 cells of a photo, with brightness from 0 to 1."""
    size = float(np.linalg.norm(np.diff(lattice, axis=0), axis=2).mean())
    factor = 2 ** int(np.log2(max(1, size / 26)))
    grey = ImageOps.exif_transpose(Image.open(file)).convert("L").reduce(factor)
    share = ((np.arange(CROP) + 0.5) / CROP - 0.5) * CROP_VIEW + 0.5
    x, y = share[None, :, None], share[:, None, None]
    nodes = ((lattice + 0.5) / factor - 0.5)[:, :, None, None]
    top = nodes[:-1, :-1] * (1 - x) + nodes[:-1, 1:] * x
    bottom = nodes[1:, :-1] * (1 - x) + nodes[1:, 1:] * x
    places = (top * (1 - y) + bottom * y).reshape(81, CROP, CROP, 2)
    pixels = np.asarray(grey, np.float32) / 255
    cells = map_coordinates(pixels, [places[..., 1], places[..., 0]], order=1, mode="nearest")
    return torch.from_numpy(cells).unsqueeze(1)


def middle(cells: Tensor) -> Tensor:
    return cells[..., 6:-6, 6:-6]


def fits(scan: dict[str, str], label: Label) -> bool:
    """Whether the current model reads enough of the label to trust the lattice and its turn."""
    read = zip(scan.get("givens") or "", scan.get("entries") or "", label.digits, strict=False)
    matches = [digit in (given, entry) for given, entry, digit in read if digit not in ".0"]
    return sum(matches) > len(matches) * 0.7


class Photos:
    """The cells of many photos. A cell's hand is -1 where it is blank or the label does not say."""

    def __init__(self, chosen: list[Label], gridlight: str) -> None:
        command = [gridlight, "scan", "--json", "--", *(str(label.file) for label in chosen)]
        output = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        scans = {scan["file"]: scan for scan in map(json.loads, output.splitlines())}
        parts, numbers = [], dict[str, int]()
        for label in chosen:
            scan = scans.get(str(label.file), {})
            if not fits(scan, label):
                print(f"{label.file}: no grid that fits the label; left out")
                continue
            digits = torch.tensor([int(digit) for digit in label.digits.replace(".", "0")])
            cells = cut(label.file, np.array(scan["lattice"]).reshape(10, 10, 2))
            hands = torch.full((81,), -1)
            if label.givens != "-":
                written = torch.tensor([given in ".0" for given in label.givens])
                hands = torch.where(digits > 0, written.long(), hands)
            typical = deviations(middle(cells))[1].median().expand(81, 1, 1, 1)
            places = numbers.setdefault(label.digits, len(numbers)) * 81 + torch.arange(81)
            parts.append((cells, typical, digits, hands, places))
        columns = (torch.cat(column) for column in zip(*parts, strict=True))
        self.cells, self.typical, self.digits, self.hands, self.places = columns
        self.unknown = (self.hands < 0) & (self.digits > 0)
        self.weights = torch.where(self.digits > 0, 1.0, 0.45) + self.unknown * 0.6

    def plain(self) -> Batch:
        return Batch(normalise(middle(self.cells), self.typical), self.digits, self.hands)

    def batch(self, count: int) -> Batch:
        picks = torch.multinomial(self.weights, count, replacement=True)
        size, typical = between(count, 0.88, 1.1) * CROP_VIEW, self.typical[picks]
        cells = place(self.cells[picks], size, between(count, 0.1, 1))
        softness = 0.25 + chance(count, 0.35) * between(count, 0, 0.9)
        cells = photograph(cells, softness, typical * between(count, 0, 1).square() * 0.05)
        cells = normalise(cells, typical * between(count, 0.7, 1.2))
        return Batch(cells, self.digits[picks], self.hands[picks])

    def guess_hands(self, network: Network) -> None:
        """Labels cells as printed or written where the network agrees over a puzzle's photos."""
        written = network.predict(self.plain().cells)[:, 11].exp()
        totals = torch.zeros(len(written)).index_add(0, self.places, written)
        mean = totals[self.places] / torch.bincount(self.places)[self.places]
        guess = torch.where(mean > 0.7, 1, torch.where(mean < 0.3, 0, -1))
        self.hands = torch.where(self.unknown, guess, self.hands)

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
from optics import VIEW, between, chance, deviations, misturn, normalise, photograph, place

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


def upright(cells: Tensor, digits: Tensor) -> Tensor | None:
    """The cells turned so that their ink lies where the label's digits are, if one turn does that."""
    ink = cells[..., 13:-13, 13:-13].flatten(1).std(1).view(1, 1, 9, 9)
    filled = (digits > 0).float()
    if filled.min() == 1:
        return cells
    fits = {
        turn: float(np.corrcoef(misturn(ink, turn).flatten(), filled)[0, 1]) for turn in (0, 3, 5, 6)
    }
    best = max(fits, key=lambda turn: fits[turn] + 0.12 * (turn == 0))
    order = misturn(torch.arange(81).view(1, 1, 9, 9), best).flatten()
    return misturn(cells[order], best) if fits[best] > 0.3 else None


class Photos:
    """The cells of many photos. A cell's hand is -1 where it is blank or the label does not say."""

    def __init__(self, chosen: list[Label], gridlight: str) -> None:
        command = [gridlight, "scan", "--json", "--", *(str(label.file) for label in chosen)]
        output = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        scans = {scan["file"]: scan for scan in map(json.loads, output.splitlines())}
        parts, numbers = [], dict[str, int]()
        for label in chosen:
            lattice = scans.get(str(label.file), {}).get("lattice")
            digits = torch.tensor([int(digit) for digit in label.digits.replace(".", "0")])
            cells = cut(label.file, np.array(lattice).reshape(10, 10, 2)) if lattice else None
            if cells is None or (cells := upright(cells, digits)) is None:
                print(f"{label.file}: no grid that fits the label; left out")
                continue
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

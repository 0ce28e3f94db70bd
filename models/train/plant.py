"""Plants mistakes in filled-in pages, and prints the share of them that get a red ring.

A mistake is one handwritten cell copied over another of the same page, so it is the writer's own.
"""

import argparse
import random
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from cutting import Photo, Scan, labels, located, scan_files

INSIDE = 0.44
"""How much of a cell is copied, from its middle: all but its lines."""


@dataclass
class Mistake:
    file: Path
    cell: int
    right: str

    def verdict(self, scan: Scan) -> str:
        if not scan["solution"]:
            return "unsolved"
        if f"r{self.cell // 9 + 1}c{self.cell % 9 + 1}" in scan["doubtful"]:
            return "doubted"
        return "missed" if scan["entries"][self.cell] in (".", self.right) else "ringed"


def swapped(photo: Photo, source: int, target: int) -> Image.Image:
    """The photo with one cell's inside copied over another's, in the light that falls there."""
    pixels = np.array(photo.picture(), np.float32)
    window, across, down = photo.window(target)
    corner, steps = photo.axes(source)
    x, y = np.moveaxis(corner + np.stack([across, down], -1) @ steps, -1, 0)
    planes = [ndimage.map_coordinates(pixels[..., at], [y, x], order=1) for at in range(3)]
    inside = np.maximum(abs(across - 0.5), abs(down - 0.5)) < INSIDE
    copy = np.stack(planes, -1)[inside]
    light = np.median(pixels[window][inside], 0) / np.median(copy, 0).clip(1)
    pixels[window][inside] = (copy * light).clip(0, 255)
    return Image.fromarray(pixels.astype(np.uint8))


def plant(photo: Photo, scan: Scan, count: int, out: Path) -> Iterator[Mistake]:
    """Where the label names no givens, the scan's are taken."""
    label, solution = photo.label, scan["solution"]
    givens = scan["givens"] if label.givens == "-" else label.givens
    written = [at for at in range(81) if givens[at] == "." and label.digits[at] != "."]
    pairs = [(a, b) for a in written for b in written if label.digits[a] != solution[b]]
    for source, target in random.Random(label.file.name).sample(pairs, min(count, len(pairs))):
        file = out / f"{label.file.stem}-{source}-{target}.jpg"
        swapped(photo, source, target).save(file, quality=90)
        yield Mistake(file, target, solution[target])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a folder with a truth.tsv")
    parser.add_argument("--each", type=int, default=3, help="mistakes for each page, one a copy")
    parser.add_argument("--held-out", action="store_true", help="only puzzles never trained on")
    parser.add_argument("--need", type=float, default=0, help="fail below this share")
    parser.add_argument("--gridlight", required=True)
    options = parser.parse_args()

    chosen = [each for each in labels(options.photos) if each.is_held_out() or not options.held_out]
    scans = scan_files([label.file for label in chosen], options.gridlight)
    solved = [label for label in chosen if scans[label.file]["solution"]]
    with tempfile.TemporaryDirectory() as folder:
        mistakes = [
            mistake
            for photo in located(solved, options.gridlight)
            for mistake in plant(photo, scans[photo.label.file], options.each, Path(folder))
        ]
        after = scan_files([mistake.file for mistake in mistakes], options.gridlight)
    verdicts = [mistake.verdict(after[mistake.file]) for mistake in mistakes]
    shares = {name: verdicts.count(name) / len(verdicts) for name in sorted({"ringed", *verdicts})}
    print(f"planted {len(verdicts)}", *(f"{name} {share:.3f}" for name, share in shares.items()))
    sys.exit(shares["ringed"] < options.need)


if __name__ == "__main__":
    main()

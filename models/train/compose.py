"""Fills in photos of printed puzzles with the handwriting of the held-out sheets.

The result is a folder of photos with a truth.tsv, whose writers the model has never seen.
"""

import argparse
import random
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

import sheets
from cutting import CROP_VIEW, Photo, labels, located, scan_files

PENS = [(0.35, 0.35, 0.33), (0.5, 0.5, 0.5), (0.8, 0.75, 0.3), (0.8, 0.8, 0.8), (0.2, 0.75, 0.7)]
"""How much red, green and blue each takes from the paper: two pencils, and blue, black and red."""
RUN = 12
"""A page takes its digits from this many neighbouring sheets, which mostly share a writer."""
SMALLEST_CELL = 24
"""In pixels. Nobody could read handwriting in a smaller one."""

Inks = list[tuple[int, Image.Image]]


def write(pixels: np.ndarray, photo: Photo, cell: int, ink: Image.Image, pen: np.ndarray) -> None:
    """Darkens a cell with ink, at the size and place that it had in its own."""
    window, across, down = photo.window(cell)
    softness = max(0.5, 0.5 * ink.width / CROP_VIEW / photo.cell_size())
    soft = ndimage.gaussian_filter(np.asarray(ink) / 255, softness)
    places = [((share - 0.5) / CROP_VIEW + 0.5) * ink.width - 0.5 for share in (down, across)]
    pixels[window] *= 1 - ndimage.map_coordinates(soft, places, order=1)[..., None] * pen


def fill(photo: Photo, solution: str, inks: Inks, dice: random.Random) -> tuple[Image.Image, str]:
    """The photo with all or some of its blanks filled in, and its digits."""
    pixels = np.array(photo.picture(), np.float32)
    pen = np.array(dice.choice(PENS))
    share = dice.choice([1, 1, 0.7, 0.4])
    unused = dice.sample(inks, len(inks))
    digits = list(photo.label.givens)
    for cell, digit in enumerate(solution):
        found = next((at for at, (value, _) in enumerate(unused) if value == int(digit)), None)
        if digits[cell] == "." and found is not None and dice.random() < share:
            write(pixels, photo, cell, unused.pop(found)[1], pen)
            digits[cell] = digit
    return Image.fromarray(pixels.astype(np.uint8)), "".join(digits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("sheets", "puzzles", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--gridlight", required=True)
    options = parser.parse_args()

    held_out = sheets.split(labels(options.sheets))[1]
    sorted_sheets = sheets.sort_sheets(located(held_out, options.gridlight))
    hands = [inks for sheet in sorted_sheets if len(inks := list(sheet.inks())) > 3]
    blank = [label for label in labels(options.puzzles) if label.digits == label.givens]
    photos = located([label for label in blank if label.is_held_out()], options.gridlight)
    photos = [photo for photo in photos if photo.cell_size() >= SMALLEST_CELL]
    scans = scan_files([photo.label.file for photo in photos], options.gridlight)

    dice = random.Random(1)
    options.out.mkdir(parents=True, exist_ok=True)
    rows = ["file\tgivens\tdigits\n"]
    for photo in photos:
        if solution := scans[photo.label.file]["solution"]:
            first = dice.randrange(len(hands) - RUN + 1)
            inks = [ink for hand in hands[first : first + RUN] for ink in hand]
            picture, digits = fill(photo, solution, inks, dice)
            picture.save(options.out / photo.label.file.name, quality=85)
            rows.append(f"{photo.label.file.name}\t{photo.label.givens}\t{digits}\n")
    (options.out / "truth.tsv").write_text("".join(rows))


if __name__ == "__main__":
    main()

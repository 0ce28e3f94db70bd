"""Batches of cells from labelled photos."""

import torch
from torch import Tensor

from cutting import CROP_VIEW, Photo
from network import Batch, Network
from optics import between, chance, deviations, normalise, photograph, place
from sheets import Sheet

UNKNOWN, PRINTED, WRITTEN = -1, 0, 1


def middle(cells: Tensor) -> Tensor:
    return cells[..., 6:-6, 6:-6]


def labelled_hands(photo: Photo) -> Tensor:
    if photo.label.givens == "-":
        return torch.full((81,), UNKNOWN)
    written = torch.tensor([given in ".0" for given in photo.label.givens])
    return torch.where(torch.from_numpy(photo.label.values()) > 0, written.long(), UNKNOWN)


class Photos:
    """The cells of many photos. A cell's hand is unknown if it is blank or no label says."""

    def __init__(self, photos: list[Photo], sheets: list[Sheet]) -> None:
        pages = [(photo, labelled_hands(photo)) for photo in photos]
        pages += [
            (sheet.photo, torch.where(torch.from_numpy(sheet.written), WRITTEN, UNKNOWN))
            for sheet in sheets
        ]
        parts, numbers = [], dict[str, int]()
        for photo, hands in pages:
            cells = torch.from_numpy(photo.cells()).unsqueeze(1)
            typical = deviations(middle(cells))[1].median().expand(81, 1, 1, 1)
            places = numbers.setdefault(photo.label.digits, len(numbers)) * 81 + torch.arange(81)
            parts.append((cells, typical, torch.from_numpy(photo.label.values()), hands, places))
        columns = (torch.cat(column) for column in zip(*parts, strict=True))
        self.cells, self.typical, self.digits, self.hands, self.places = columns
        self.unknown = (self.hands == UNKNOWN) & (self.digits > 0)

        # The sheets repeat a few typefaces, and their handwriting is scarce.
        on_sheet = torch.arange(len(self.cells)) >= len(photos) * 81
        on_page = torch.where(self.digits > 0, 1.0, 0.8) + self.unknown * 0.6
        by_kind = torch.where(self.hands == WRITTEN, 3.0, torch.where(self.unknown, 0.25, 0.1))
        self.weights = torch.where(on_sheet, by_kind, on_page)

    def plain(self) -> Batch:
        return Batch(normalise(middle(self.cells), self.typical), self.digits, self.hands)

    def batch(self, count: int) -> Batch:
        picks = torch.multinomial(self.weights, count, replacement=True)
        size, typical = between(count, 0.88, 1.14) * CROP_VIEW, self.typical[picks]
        cells = place(self.cells[picks], size, between(count, 0.1, 1), between(count, 0.01, 0.05))
        softness = 0.25 + chance(count, 0.35) * between(count, 0, 0.9)
        cells = photograph(cells, softness, typical * between(count, 0, 1).square() * 0.05)
        cells = normalise(cells, typical * between(count, 0.7, 1.2))
        return Batch(cells, self.digits[picks], self.hands[picks])

    def guess_hands(self, network: Network) -> None:
        """Labels cells as printed or written where the network agrees over a puzzle's photos."""
        written = torch.zeros(len(self.cells))
        written[self.unknown] = network.predict(self.plain().cells[self.unknown]).hand[:, 1].exp()
        totals = torch.zeros(len(written)).index_add(0, self.places, written)
        mean = totals[self.places] / torch.bincount(self.places)[self.places]
        guess = torch.where(mean > 0.8, WRITTEN, torch.where(mean < 0.2, PRINTED, UNKNOWN))
        self.hands = torch.where(self.unknown, guess, self.hands)

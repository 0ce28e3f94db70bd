"""Trains the digit network and writes it as ONNX. Run it through `./run train`."""

import argparse
import random
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

import glyphs
import sheets
from cutting import Label, labels, located
from muon import Muon
from network import HEADS, Batch, Heads, Network
from notes import notes
from optics import misturn
from photos import Photos
from synthetic import Renderer

BATCH, FROM_PHOTOS = 256, 64
PIECES = 4
MUON_RATE, ADAM_RATE = 0.02, 4e-3
REPORTS = 10


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run train", description=__doc__)
    for name, about in (
        (
            "--photos",
            "a folder of photos with a truth.tsv, of which three puzzles in ten are held out",
        ),
        ("--sheets", "a folder of sheets of random digits, of which the last quarter is held out"),
        ("--never", "a folder with a truth.tsv whose puzzles must not be trained on"),
        ("--digits", "a folder of digit pictures, in printed/1 to written/9"),
    ):
        parser.add_argument(name, type=Path, action="append", default=[], metavar="DIR", help=about)
    parser.add_argument("--steps", type=int, default=18_000, help="batches to train on")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "digits.onnx")
    parser.add_argument(
        "--held-out", type=Path, metavar="FILE", help="list the held-out photos here"
    )
    parser.add_argument("--gridlight", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--packages", type=Path, required=True, help=argparse.SUPPRESS)
    return parser.parse_args()


def split(options: argparse.Namespace) -> tuple[list[Label], list[Label]]:
    """The photos to train on, and those to measure on."""
    barred = [label for folder in options.never for label in labels(folder)]

    def is_barred(label: Label) -> bool:
        return any(
            all(a in (".", b) for a, b in zip(other.givens, label.digits, strict=False))
            for other in barred
            if other.givens != "-"
        )

    every = [label for folder in options.photos for label in labels(folder)]
    held = [label for label in every if label.is_held_out() or is_barred(label)]
    return [label for label in every if label not in held], held


class Material:
    """What the network learns from, and what it is measured on."""

    def __init__(self, options: argparse.Namespace) -> None:
        dice = random.Random(1)
        for_training, held_out = split(options)
        if options.held_out:
            options.held_out.write_text("".join(f"{label.file}\n" for label in held_out))
        own_sheets, held_sheets = list[sheets.Sheet](), list[sheets.Sheet]()
        for folder in options.sheets:
            own, held = sheets.split(labels(folder))
            own_sheets += sheets.sort_sheets(located(own, options.gridlight))
            held_sheets += sheets.sort_sheets(located(held, options.gridlight))

        printed = glyphs.printed(options.digits, dice)
        inks = [ink for sheet in own_sheets for ink in sheet.inks()]
        written = glyphs.written(options.digits, options.packages, inks, dice)
        self.renderer = Renderer(printed, written, notes(printed, written, dice))
        photos = located(for_training, options.gridlight) if for_training else []
        self.photos = Photos(photos, own_sheets) if photos or own_sheets else None
        print(f"{len(printed.digits) // 9} typefaces, {len(photos)} photos,", end=" ")
        print(f"{len(own_sheets)} sheets with {len(inks)} digits lifted from them")

        strangers = glyphs.bank(glyphs.mnist_digits(options.packages, "t10k", dice))
        strange = Renderer(printed, strangers, self.renderer.notes).batch(8000)
        self.tests = {"MNIST's test writers, rendered": handwritten(strange)}
        if held_out:
            self.tests["photos"] = Photos(located(held_out, options.gridlight), []).plain()
        if held_sheets:
            self.tests["sheets' handwriting"] = handwritten(Photos([], held_sheets).plain())

    def batch(self) -> Batch:
        if not self.photos:
            return self.renderer.batch(BATCH)
        parts = self.renderer.batch(BATCH - FROM_PHOTOS), self.photos.batch(FROM_PHOTOS)
        return Batch(*(torch.cat(part) for part in zip(*parts, strict=True)))


def handwritten(batch: Batch) -> Batch:
    return Batch(*(part[batch.hands == 1] for part in batch))


def pieces(batch: Batch) -> list[Batch]:
    """A batch dealt into pieces that fit the processor's cache, which nearly halves the time."""
    return [Batch(*(part[first::PIECES] for part in batch)) for first in range(PIECES)]


def loss(network: Network, batch: Batch) -> Tensor:
    """One cell in eight is turned, and teaches only the turn."""
    turns = (torch.randint(56, (len(batch.cells),)) - 48).clamp(min=0)
    cells = batch.cells.clone()
    for turn in range(1, 8):
        cells[turns == turn] = misturn(cells[turns == turn], turn)
    with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
        output = network(cells.contiguous(memory_format=torch.channels_last))
    heads = Heads(*output.split(HEADS, 1))
    digits, hands = (torch.where(turns == 0, known, -1) for known in (batch.digits, batch.hands))
    # Adding the turns' frequencies here leaves the head itself free of them.
    prior = torch.tensor([49.0] + [1.0] * 7).log()
    return (
        functional.cross_entropy(heads.digit, digits, ignore_index=-1)
        + functional.cross_entropy(heads.hand, hands, ignore_index=-1, label_smoothing=0.002) * 0.4
        + functional.cross_entropy(heads.turn + prior, turns) * 0.3
    )


def accuracy(network: Network, batch: Batch) -> str:
    wrong = network.predict(batch.cells).digit.argmax(1) != batch.digits
    return f"{int(wrong.sum())} of {len(wrong)} cells wrong"


def pace(progress: float) -> float:
    """The share of the full learning rate: up quickly, and then down to nothing."""
    return min(progress / 0.03, (1 - progress) / 0.97)


def train(material: Material, steps: int, out: Path) -> Network:
    network = Network().to(memory_format=torch.channels_last)
    muon = Muon(network.inner_weights())
    inner = {id(weight) for weight in muon.weights}
    others = [weight for weight in network.parameters() if id(weight) not in inner]
    adam = torch.optim.AdamW(others, weight_decay=0.01, fused=True)
    for step in range(1, steps + 1):
        network.train()
        network.zero_grad()
        for piece in pieces(material.batch()):
            loss(network, piece).backward()
        adam.param_groups[0]["lr"] = ADAM_RATE * pace(step / steps)
        adam.step()
        muon.step(MUON_RATE * pace(step / steps))
        if step * REPORTS % steps < REPORTS:
            if material.photos:
                material.photos.guess_hands(network)
            tests = material.tests.items()
            results = (f"{name}: {accuracy(network, test)}" for name, test in tests)
            print(f"step {step}", *results, sep="; ", flush=True)
            network.export(out)
    return network


def main() -> None:
    options = arguments()
    torch.manual_seed(1)
    torch.set_flush_denormal(True)
    train(Material(options), options.steps, options.out)


if __name__ == "__main__":
    main()

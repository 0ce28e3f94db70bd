"""Trains the digit network and writes it as ONNX. Run it through `./run train`."""

import argparse
import random
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

import glyphs
from network import HEADS, Batch, Network
from optics import misturn
from photos import Label, Photos, labels
from synthetic import Renderer

BATCH, FROM_PHOTOS = 256, 80


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run train", description=__doc__)
    for name, about in (
        (
            "--photos",
            "a folder of photos with a truth.tsv, of which three puzzles in ten are held out",
        ),
        ("--never", "a folder with a truth.tsv whose puzzles must not be trained on"),
        ("--digits", "a folder of digit pictures, in printed/1 to written/9"),
    ):
        parser.add_argument(name, type=Path, action="append", default=[], metavar="DIR", help=about)
    parser.add_argument("--steps", type=int, default=22_000, help="batches to train on")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "digits.onnx")
    parser.add_argument(
        "--held-out", type=Path, metavar="FILE", help="list the held-out photos here"
    )
    parser.add_argument("--gridlight", required=True, help=argparse.SUPPRESS)
    parser.add_argument("--mnist", type=Path, required=True, help=argparse.SUPPRESS)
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


def loss(network: Network, batch: Batch) -> Tensor:
    """One cell in five is turned, and teaches only the turn."""
    turns = (torch.randint(35, (len(batch.cells),)) - 27).clamp(min=0)
    cells = batch.cells.clone()
    for turn in range(1, 8):
        cells[turns == turn] = misturn(cells[turns == turn], turn)
    with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
        output = network(cells.contiguous(memory_format=torch.channels_last))
    digit, hand, turn_scores = output.split(HEADS, 1)
    digits, hands = (torch.where(turns == 0, known, -1) for known in (batch.digits, batch.hands))
    # Adding the turns' frequencies here leaves the head itself free of them.
    prior = torch.tensor([28.0] + [1.0] * 7).log()
    return (
        functional.cross_entropy(digit, digits, ignore_index=-1, label_smoothing=0.002)
        + functional.cross_entropy(hand, hands, ignore_index=-1, label_smoothing=0.002) * 0.5
        + functional.cross_entropy(turn_scores + prior, turns) * 0.3
    )


def accuracy(network: Network, batch: Batch) -> str:
    wrong = network.predict(batch.cells)[:, :10].argmax(1) != batch.digits
    return f"{int(wrong.sum())} of {len(wrong)} cells wrong"


def main() -> None:
    options, dice = arguments(), random.Random(1)
    torch.manual_seed(1)
    torch.set_flush_denormal(True)
    printed = glyphs.printed(options.digits, dice)
    written = glyphs.written(options.digits, options.mnist, dice)
    renderer = Renderer(printed, written, glyphs.notes(printed, written, dice))
    for_training, held_out = split(options)
    if options.held_out:
        options.held_out.write_text("".join(f"{label.file}\n" for label in held_out))
    photos = Photos(for_training, options.gridlight) if for_training else None
    tests = {"rendered": renderer.batch(4000)}
    if held_out:
        tests["held-out photos"] = Photos(held_out, options.gridlight).plain()
    print(f"{len(printed.digits) // 9} fonts, {len(for_training)} photos, {len(held_out)} held out")

    network = Network()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, options.steps, pct_start=0.1)
    for step in range(1, options.steps + 1):
        parts = [renderer.batch(BATCH - FROM_PHOTOS * bool(photos))]
        parts += [photos.batch(FROM_PHOTOS)] if photos else []
        network.train()
        optimiser.zero_grad()
        loss(network, Batch(*(torch.cat(part) for part in zip(*parts, strict=True)))).backward()
        optimiser.step()
        schedule.step()
        if step % 1000 == 0 or step == options.steps:
            if photos:
                photos.guess_hands(network)
            results = (f"{name}: {accuracy(network, test)}" for name, test in tests.items())
            print(f"step {step}", *results, sep="; ", flush=True)
            network.export(options.out)


if __name__ == "__main__":
    main()

"""Cells that hold only small candidate marks, as apps set them and as people pencil them."""

import random

import numpy as np
import torch
from PIL import Image, ImageDraw

from glyphs import HEIGHT, SIDE, Bank

CANVAS = 64
"""Notes are drawn at twice the size that the network sees, where a cell is 57 pixels wide."""

Places = list[tuple[float, float]]


def in_slots(count: int, dice: random.Random) -> Places:
    """Some of a cell's nine slots, and perhaps a neighbour's nearest."""
    pitch = dice.uniform(15, 19.5)
    slots = [(slot % 3 - 1, slot // 3 - 1) for slot in dice.sample(range(9), count)]
    if dice.random() < 0.2:
        slots.append((dice.choice([-2, 2]), dice.randint(-1, 1)))
    return [(32 + across * pitch, 32 + down * pitch) for across, down in slots]


def in_a_row(height: float, dice: random.Random) -> Places:
    count = dice.choice([1, 2, 2, 2, 2, 3, 3, 4])
    step = min(height * dice.uniform(0.6, 0.9), 48 / count)
    row = dice.uniform(22, 34) if count > 1 and dice.random() < 0.5 else dice.choice([15, 18, 47])
    left = dice.uniform(12, max(12, 51 - step * (count - 1)))
    return [(left + step * index, row) for index in range(count)]


def stamp(source: Bank, places: Places, height: float, dice: random.Random) -> np.ndarray:
    layer = np.zeros((CANVAS, CANVAS), np.float32)
    side = round(height * SIDE / HEIGHT)
    for x, y in places:
        mask = Image.fromarray(source.masks[dice.randrange(len(source.masks))].numpy())
        mark = Image.new("L", (CANVAS, CANVAS))
        mark.paste(mask.resize((side, side)), (round(x - side / 2), round(y - side / 2)))
        layer = np.maximum(layer, np.minimum(np.asarray(mark) * 1.5, 255))
    return layer


def typed_notes(typed: Bank, dice: random.Random) -> np.ndarray:
    """An app may light the notes of the selected digit."""
    places = in_slots(dice.randint(1, 7), dice)
    layer = stamp(typed, places, dice.uniform(9, 17), dice)
    if dice.random() < 0.3:
        light = Image.new("L", (CANVAS, CANVAS))
        x, y = places[0]
        square = (x - 9, y - 9, x + 9, y + 9)
        ImageDraw.Draw(light).rounded_rectangle(square, dice.randint(0, 9), dice.randint(40, 255))
        layer = abs(layer - np.asarray(light))
    return layer


def in_corners(count: int, dice: random.Random) -> Places:
    corners = dice.sample([(-1, -1), (-1, -1), (1, -1), (-1, 1), (1, 1)], count)
    return [(32 + x * dice.uniform(12, 19), 32 + y * dice.uniform(11, 17)) for x, y in corners]


def pencilled_notes(pencilled: Bank, dice: random.Random) -> np.ndarray:
    style = dice.random()
    if style < 0.3:
        return stamp(pencilled, in_corners(dice.randint(1, 2), dice), dice.uniform(14, 24), dice)
    if style < 0.45:
        return stamp(pencilled, in_slots(dice.randint(1, 3), dice), dice.uniform(11, 17), dice)
    height = dice.uniform(12, 26)
    places = in_a_row(height, dice)
    # Away from the corners, a lone note is told from an entry only by its size.
    return stamp(pencilled, places, min(height, 18) if len(places) == 1 else height, dice)


def notes(typed: Bank, pencilled: Bank, dice: random.Random, count: int = 6000) -> torch.Tensor:
    layers = [typed_notes(typed, dice) for _ in range(count)]
    layers += [pencilled_notes(pencilled, dice) for _ in range(count * 3 // 2)]
    cells = torch.from_numpy(np.stack(layers)).float().unsqueeze(1)
    return torch.nn.functional.avg_pool2d(cells, 2) / 255

"""Handwritten digits drawn from stroke shapes, in the forms that different countries teach."""

import random

import numpy as np
from PIL import Image, ImageDraw
from scipy.interpolate import PchipInterpolator, make_interp_spline

# Each shape is strokes split by "|". A stroke is a smooth curve through points "xy", where x and y
# run from 0 to 9, left to right and top to bottom.
SHAPES = {
    1: [
        "50 49",
        "50 59",
        "23 50|50 59",
        "15 33 60|60 59",
        "32 50|50 59|29 89",
        "06 60|60 69",
        "08 50|50 79",
        "07 35 70|70 64 79",
        "04 44 70|70 69",
        "14 60|60 59|19 99",
        "22 60|60 39",
        "50 45 58 79",
    ],
    2: [
        "12 40 71 64 19|19 99",
        "22 50 82 56 19 07 37 69 98",
        "11 50 72 46 19|19 48 89",
        "10 70|70 19|19 89",
        "23 21 50 82 66 29 18 47 89",
        "21 50 62 46 19 17 48 89",
        "32 50 71 55 28 49 88",
        "20 50 63 37 19|19 58 97",
    ],
    3: [
        "11 40 71 63 34|34 75 87 59 18",
        "10 80|80 34|34 75 87 59 18",
        "21 50 72 44|44 76 68 29",
        "12 40 82 54 44|44 86 78 49 17",
        "20 60 62 43|43 75 67 29",
        "11 50 61 33 64 76 58 19",
    ],
    4: [
        "60 06|06 96|60 69",
        "20 15|15 95|70 69",
        "40 16|16 96|63 69",
        "10 14 35 74|70 79",
        "50 23 06 46 95|64 59",
        "30 05|05 85|61 59",
        "50 15|15 45 74|74 59",
        "20 13 25 54 71|71 59",
        "60 33 16 47 86|65 59",
        "69 60|60 06|06 95",
        "40 14 26 66|73 69",
    ],
    5: [
        "80 20|20 14|14 43 75 77 49 18",
        "30 24|24 54 76 58 19|30 90",
        "80 40 22 44 76 68 39 18",
        "21 14|14 54 86 69 28|31 90",
        "30 33 55 57 39 18|41 90",
        "90 41 33 66 58 19",
        "20 13 44 66 48 19|20 80",
    ],
    6: [
        "70 32 16 39 78 75 45 17",
        "60 23 17 49 87 65 36 38",
        "81 50 22 16 39 68 76 55 26",
        "50 24 17 39 68 66 37",
        "70 33 27 49 77 66 47 39",
        "60 22 16 39 77 85 55 48",
        "40 14 18 49 87 75 26",
    ],
    7: [
        "10 80|80 39",
        "10 80|80 39|25 85",
        "12 10|10 80|80 55 49",
        "11 41 80|80 64 49|35 94",
        "01 70|70 59|25 95",
        "13 11|11 80|80 69",
        "10 41 70|70 49|15 55 94",
        "21 50 71 55 39|16 84",
        "12 20|20 41 80|80 49|35 85",
        "20 70|70 49|49 36|36 95",
        "20 60|60 59|35 85",
    ],
    8: [
        "71 40 21 33 66 78 49 28 36 63 71",
        "50 21 23 54 73 71 50|54 25 18 49 88 75 54",
        "61 30 12 45 67 49 17 45 80",
        "40 22 44 76 68 39 27 54 72 40",
        "50 21 33 56 58 39 27 54 91",
        "20 23 55 67 49 27 45 72 70",
        "80 44 17 39 57 44 31 50 71",
    ],
    9: [
        "71 40 12 24 54 71|71 69",
        "71 40 12 24 54 71|71 76 59 18",
        "81 50 22 34 64 81|81 39",
        "70 30 12 34 72|70 75 68 49 28",
        "61 30 12 24 62|61 69",
        "70 40 22 33 62|62 75 58 29 08",
        "60 31 23 44 71|71 65 48 19",
        "71 40 12 24 63|63 77 59 29",
        "64 34 12 40 72 75 58 29",
        "60 21 23 53 71|71 66 49 27",
        "70 30 13 35 72|72 66 79 98",
    ],
}
CANVAS = 96


def stroke_points(stroke: str, dice: random.Random, wobble: dict[str, np.ndarray]) -> np.ndarray:
    """A curve through a stroke's points. Strokes that share a point move it alike."""
    for name in stroke.split():
        wobble.setdefault(name, np.array([dice.gauss(0, 0.45), dice.gauss(0, 0.35)]))
    points = np.array([np.array([int(p[0]), int(p[1])]) + wobble[p] for p in stroke.split()])
    points[[0, -1]] += np.array([[dice.gauss(0, 0.25) for _ in "xy"] for _ in "ab"])
    if len(points) == 2:
        middle = points.mean(0) + np.array([dice.gauss(0, 0.25), dice.gauss(0, 0.25)])
        points = np.array([points[0], middle, points[1]])
    along = np.linspace(0, 1, len(points))
    smooth = dice.random() < 0.8
    curve = make_interp_spline(along, points, k=2) if smooth else PchipInterpolator(along, points)
    return np.asarray(curve(np.linspace(0, 1, 5 * len(points))))


def write(digit: int, dice: random.Random) -> Image.Image:
    """One digit as white ink on black."""
    picture = Image.new("L", (CANVAS, CANVAS))
    draw, wobble = ImageDraw.Draw(picture), dict[str, np.ndarray]()
    size, width = np.array([dice.uniform(3.4, 6.2), 7.0]), dice.choice([3, 3, 4, 4, 5, 5, 6, 8])
    for stroke in dice.choice(SHAPES[digit]).split("|"):
        points = (stroke_points(stroke, dice, wobble) - 4.5) * size + CANVAS / 2
        pressure = dice.uniform(190, 255)
        for start, end in zip(points, points[1:], strict=False):
            pressure = min(255, max(130, pressure + dice.gauss(0, 14)))
            draw.line([*start, *end], int(pressure), width)
            draw.ellipse([*(end - width / 2 + 0.5), *(end + width / 2 - 0.5)], int(pressure))
    return picture

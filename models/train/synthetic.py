"""Cells rendered from glyphs, with the lines, notes, smudges and show-through of real pages."""

import torch
from torch import Tensor

import glyphs
from network import Batch
from optics import X, Y, between, blur, chance, clouds, normalise, photograph, place, spread

PRINTED, WRITTEN = 0.2, 0.5
"""The shares of a batch. The rest is blank."""
SCRIBBLED = 0.008
"""The share of written cells that cannot be read. They teach that ink is not blank."""
CLOSE_UP = 0.25
"""The share of large written digits with no lines, as when Gridlight takes a closer look."""


def ruled(count: int) -> tuple[Tensor, Tensor]:
    """The ink of the four sides, and the shade of the neighbouring cells."""
    ink, shade = torch.zeros(count, 1, 1, 1), torch.zeros(count, 1, 1, 1)
    thin, tinted = between(count, 0.05, 1) * chance(count, 0.96), chance(count, 0.2)
    astray = 0.025 + chance(count, 0.1) * 0.035
    for across, along in ((X, Y), (-X, Y), (Y, X), (-Y, X)):
        bold = chance(count, 0.33)
        width = between(count, 0.004, 0.025) + bold * between(count, 0, 0.06)
        beyond = across - 0.5 + spread(count, 1) * astray + along * spread(count, 0.025)
        line = ((width - beyond.abs()) * 28 + 0.5).clamp(0, 1)
        strength = torch.maximum(thin, bold * between(count, 0.5, 1.1)) * chance(count, 0.96)
        ink = torch.maximum(ink, line * strength)
        outside = (beyond * 28 + 0.5).clamp(0, 1)
        shade = shade + outside * tinted * chance(count, 0.5) * spread(count, 0.25)
    return ink, shade


def diagonals(count: int) -> Tensor:
    """The line that a diagonal puzzle draws through a cell."""
    across = X + Y * (1 - 2 * chance(count, 0.5)) + spread(count, 0.02)
    line = ((between(count, 0.005, 0.03) - across.abs()) * 20 + 0.5).clamp(0, 1)
    return line * chance(count, 0.025) * between(count, 0.15, 0.7)


def stains(count: int) -> Tensor:
    """A crease, a smudge, or the ripples of a photographed screen."""
    fold = (X * spread(count, 1) + Y * spread(count, 1) + spread(count, 0.3)).abs()
    crease = (1 - fold * 20).clamp(min=0) * chance(count, 0.07) * spread(count, 0.18)
    smudge = clouds(count, 8).clamp(min=0) * chance(count, 0.15) * between(count, 0, 0.08)
    ripples = (X * spread(count, 20) + Y * spread(count, 20) + clouds(count, 3) * 2).sin()
    return crease + smudge + ripples * chance(count, 0.06) * between(count, 0, 0.18)


def blemishes(count: int) -> Tensor:
    """Specks in the paper, or a blot."""
    specks = (torch.randn(count, 1, 32, 32) > between(count, 2.3, 3.3)) * between(count, 0, 0.7)
    distance = (X + spread(count, 0.18)) ** 2 + (Y + spread(count, 0.18)) ** 2
    blot = (-distance / between(count, 0.04, 0.2) ** 2).exp() * (1 + clouds(count, 8) * 0.5)
    return specks * chance(count, 0.2) + blot * chance(count, 0.12) * between(count, 0, 0.35)


def overflow(glyph: Tensor) -> Tensor:
    """The tail of a large digit in the cell above, or the head of one below."""
    tails = torch.zeros_like(glyph)
    tails[0::2, :, :6] = glyph[0::2, :, 19:25]
    tails[1::2, :, -5:] = glyph[1::2, :, 7:12]
    return tails.roll(3, 0) * chance(len(glyph), 0.1)


def highlighted(ink: Tensor, where: Tensor) -> Tensor:
    """An app's disc behind a digit or notes, which may turn them the other way round."""
    count = len(ink)
    distance = ((X + spread(count, 0.015)) ** 2 + (Y + spread(count, 0.015)) ** 2).sqrt()
    disc = ((between(count, 0.4, 0.5) - distance) * 28).clamp(0, 1) * where
    tone = between(count, 0.1, 0.9)
    inside = torch.where(tone > 0.5, tone * (1 - ink), tone + (1 - tone) * ink)
    return ink + (inside - ink) * disc


class Renderer:
    def __init__(self, printed: glyphs.Bank, written: glyphs.Bank, notes: Tensor) -> None:
        self.printed, self.written, self.notes = printed, written, notes

    def batch(self, count: int) -> Batch:
        typed, penned = round(count * PRINTED), round(count * WRITTEN)
        order = torch.arange(count).view(-1, 1, 1, 1)
        by_hand, blank = (order >= typed) & (order < typed + penned), order >= typed + penned
        parts = [self.printed.draw(typed), self.written.draw(penned)]
        parts.append(self.printed.draw(count - typed - penned))
        masks, digits = (torch.cat(part) for part in zip(*parts, strict=True))

        # A blank cell's glyph is mirrored: it is the print on the other side of the page.
        masks[typed + penned :] = masks[typed + penned :].flip(3)
        scribbled = (by_hand * chance(count, SCRIBBLED)).flatten() > 0
        tangle = masks.roll(1, 0)[scribbled].flip(2) + masks.roll(2, 0)[scribbled].transpose(2, 3)
        masks[scribbled] = (tangle + masks.roll(3, 0)[scribbled].flip(3)).clamp(max=1)

        height = torch.where(by_hand, between(count, 0.32, 0.96), between(count, 0.33, 0.82))
        looseness = torch.where(by_hand | blank, between(count, 0.8, 2.6), 0.6)
        wander = torch.where(by_hand, 0.04 + (1 - height) * 0.11, 0.04)
        glyph = place(masks, height * glyphs.SIDE / glyphs.HEIGHT, looseness, wander)
        glyph = (glyph * between(count, 1, 1.6)).clamp(max=1)
        glyph = glyph * (1 - (clouds(count, 8) * 0.2 * by_hand * between(count, 0, 1.5)).abs())
        faint = between(count, 0, 1) * between(count, 0.08, 0.24) * chance(count, 0.4)
        strength = torch.where(by_hand, between(count, 0.21, 1), between(count, 0.4, 1.1))
        strength = torch.where(blank, faint, strength)

        notes = self.notes[torch.randint(len(self.notes), (count,))]
        noted = torch.where(blank, chance(count, 0.6), by_hand * chance(count, 0.08))
        notes = notes * noted * torch.where(blank, between(count, 0.2, 1), strength * 0.7)
        erased = blur(glyph.roll(typed // 2, 0), between(count, 0.4, 2))
        erased = erased * torch.where(blank, chance(count, 0.3), chance(count, 0.15))
        erased = erased * between(count, 0, 1) * torch.where(blank, 0.17, strength * 0.25)
        stray = overflow(glyph) * torch.where(by_hand, strength, between(count, 0.2, 1))
        ink = torch.maximum(glyph * strength, torch.maximum(notes, stray))
        ink = highlighted(ink, chance(count, 0.06) * ~by_hand)

        lines, shade = ruled(count)
        close_up = chance(count, CLOSE_UP) * by_hand * (height > 0.55)
        lines = lines * (1 - 2 * chance(count, 0.04)) * (1 - close_up)
        marks = (diagonals(count) + stains(count) + blemishes(count)) * torch.where(
            blank, 1, strength.clamp(max=0.7)
        )
        ink = ink + erased + marks + lines + shade
        limit = torch.where(by_hand, (0.9 * strength + 0.4) * (height + 0.3), height * 3.2)
        softness = 0.3 + between(count, 0, 1).square() * limit
        grain = between(count, 0, 1).square() * 0.06 * torch.where(blank, 0.9, strength)
        cells = photograph(1 - ink * 0.8, softness, grain)
        cells = normalise(cells, between(count, 0.35, 0.85) / (0.7 + softness * 0.5))
        cells = cells * (1 - 2 * chance(count, 0.16) * ~by_hand)
        hands = torch.where(blank.flatten() | scribbled, -1, by_hand.long().flatten())
        return Batch(cells, torch.where(blank.flatten(), 0, digits), hands)

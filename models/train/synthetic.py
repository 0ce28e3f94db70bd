"""Cells rendered from glyphs, with the lines, notes, smudges and show-through of real pages."""

import torch
from torch import Tensor

import glyphs
from network import Batch
from optics import X, Y, between, blur, chance, clouds, normalise, photograph, place, spread


def ruled(count: int) -> tuple[Tensor, Tensor]:
    """The ink of the four sides, and the shade of the neighbouring cells."""
    ink, shade = torch.zeros(count, 1, 1, 1), torch.zeros(count, 1, 1, 1)
    thin, tinted = between(count, 0.05, 1), chance(count, 0.2)
    for across, along in ((X, Y), (-X, Y), (Y, X), (-Y, X)):
        bold = chance(count, 0.33)
        width = between(count, 0.004, 0.025) + bold * between(count, 0, 0.06)
        beyond = across - 0.5 + spread(count, 0.025) + along * spread(count, 0.025)
        line = ((width - beyond.abs()) * 28 + 0.5).clamp(0, 1)
        strength = torch.maximum(thin, bold * between(count, 0.5, 1.1)) * chance(count, 0.96)
        ink = torch.maximum(ink, line * strength)
        outside = (beyond * 28 + 0.5).clamp(0, 1)
        shade = shade + outside * tinted * chance(count, 0.5) * spread(count, 0.25)
    return ink, shade


class Renderer:
    def __init__(self, printed: glyphs.Bank, written: glyphs.Bank, notes: Tensor) -> None:
        self.printed, self.written, self.notes = printed, written, notes

    def batch(self, count: int) -> Batch:
        """About a third each of printed, written and blank cells."""
        typed, penned = count * 34 // 100, count * 38 // 100
        order = torch.arange(count).view(-1, 1, 1, 1)
        by_hand, blank = (order >= typed) & (order < typed + penned), order >= typed + penned
        parts = [self.printed.draw(typed), self.written.draw(penned)]
        parts.append(self.printed.draw(count - typed - penned))
        masks, digits = (torch.cat(part) for part in zip(*parts, strict=True))

        # A blank cell's glyph is mirrored: it is the print on the other side of the page.
        masks = torch.where(blank, masks.flip(3), masks)
        height = torch.where(by_hand, between(count, 0.44, 0.88), between(count, 0.33, 0.8))
        looseness = torch.where(by_hand | blank, 2.0, 0.7)
        glyph = place(masks, height * glyphs.SIDE / glyphs.HEIGHT, looseness)
        glyph = (glyph * between(count, 1, 1.5)).clamp(max=1)
        glyph = glyph * (1 - (clouds(count, 16) * 0.2 * by_hand * between(count, 0, 1.5)).abs())
        faint = between(count, 0, 1) * between(count, 0.08, 0.24) * chance(count, 0.4)
        strength = torch.where(by_hand, between(count, 0.22, 1), between(count, 0.5, 1.1))
        strength = torch.where(blank, faint, strength)

        notes = self.notes[torch.randint(len(self.notes), (count,))]
        noted = torch.where(blank, chance(count, 0.4), by_hand * chance(count, 0.15))
        notes = notes * noted * torch.where(blank, between(count, 0.2, 1), strength * 0.7)
        erased = blur(glyph.roll(typed // 2, 0), between(count, 0.6, 2.5)) * chance(count, 0.15)
        erased = erased * between(count, 0, 1) * torch.where(blank, 0.1, strength * 0.25)
        fold = (X * spread(count, 1) + Y * spread(count, 1) + spread(count, 0.3)).abs()
        crease = (1 - fold * 20).clamp(min=0) * chance(count, 0.06) * spread(count, 0.12)
        smudge = clouds(count, 8).clamp(min=0) * chance(count, 0.15) * between(count, 0, 0.08)

        lines, shade = ruled(count)
        lines = lines * (1 - 2 * chance(count, 0.04))
        ink = torch.maximum(glyph * strength, notes) + erased + crease + smudge + lines + shade
        limit = torch.where(by_hand, 1.1 * strength + 0.3, height * 3.2)
        softness = 0.3 + between(count, 0, 1).square() * limit
        grain = between(count, 0, 1).square() * 0.07 * torch.where(blank, 0.8, strength)
        cells = photograph(1 - ink * 0.8, softness, grain)
        cells = normalise(cells, between(count, 0.35, 0.85) / (0.7 + softness * 0.5))
        cells = cells * (1 - 2 * chance(count, 0.14) * ~by_hand)
        hands = torch.where(blank, -1, by_hand.long()).flatten()
        return Batch(cells, torch.where(blank.flatten(), 0, digits), hands)

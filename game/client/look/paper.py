"""Parchment and walnut, made from seeded noise."""

from functools import lru_cache
from random import Random

import pygame

from game.client.look import shapes, theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas

Size = tuple[int, int]

GRAIN = ((110, 17), (34, 9), (9, 5), (2, 7))
"""Each layer's cell, and how much it may darken, out of 255."""
SHEET_MARGIN = 26


def _mottle(surface: pygame.Surface, cell: tuple[float, float], depth: int, random: Random) -> None:
    """Darken a surface by up to `depth` with warm noise (blue most), in patches the size of `cell`."""
    size = (max(2, round(surface.width / cell[0])), max(2, round(surface.height / cell[1])))
    noise = random.randbytes(size[0] * size[1])
    pixels = bytearray(b"\xff" * (4 * len(noise)))
    for channel, strength in enumerate((1.45, 1.0, 0.75)):
        pixels[channel::4] = noise.translate(bytes(255 - round(level * depth * strength / 255) for level in range(256)))
    layer = pygame.image.frombuffer(pixels, size, "BGRA")
    surface.blit(pygame.transform.smoothscale(layer, surface.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=1)
def walnut(size: Size) -> pygame.Surface:
    """The table top, at a size in pixels. It is kept, so it must not be drawn on."""
    width, height = size
    random = Random(3)
    scale = height / 900
    wood = pygame.Surface((max(2, width // 8), height), depth=32)  # stretching it across makes the grain
    wood.fill("#2f2117")
    for across, down, depth in ((70, 46, 44), (40, 7, 26), (16, 1.6, 20)):
        _mottle(wood, (across * scale, max(1, down * scale)), depth, random)
    return pygame.transform.smoothscale(wood, size)


def _stain(sheet: pygame.Surface, scale: float, random: Random, blots: bool) -> None:
    """Darken the border of a sheet, and give it a few pale blots if they are wanted."""
    coarse = 8 * scale
    stain = pygame.Surface((max(8, round(sheet.width / coarse)), max(8, round(sheet.height / coarse))), depth=32)
    stain.fill("#c9a56d")
    stain.fill("white", stain.get_rect().inflate(-6, -6))
    if blots:
        for _ in range(stain.width * stain.height // 1500):
            w = random.randint(12, 24)
            h = random.randint(10, 20)
            x = random.randint(3, max(3, stain.width - w - 3))
            y = random.randint(3, max(3, stain.height - h - 3))
            pygame.draw.ellipse(stain, random.choice(("#f3f7e6", "#fcf5e2")), (x, y, w, h))
    blurred = pygame.transform.box_blur(pygame.transform.box_blur(stain, 4), 3)
    sheet.blit(pygame.transform.smoothscale(blurred, sheet.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)


def _deckle(sheet: pygame.Surface, scale: float, random: Random) -> None:
    """Cut a slightly ragged outline round a sheet."""
    depth = max(2, round(3 * scale))
    for turns, corner in ((0, "topleft"), (1, "topleft"), (2, "bottomleft"), (3, "topright")):
        length = sheet.height if turns % 2 else sheet.width
        ragged = [(x, random.uniform(0.1, 0.65) * depth) for x in range(0, length + 9, max(3, round(7 * scale)))]
        kept = shapes.outline([*ragged, (length + 9, depth + 1), (0, depth + 1)])
        strip = shapes.sketch(f'<path d="{kept}" fill="#fff"/>', length, depth, 1)
        strip.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        strip = pygame.transform.rotate(strip, 90 * turns)
        place = strip.get_rect(**{corner: getattr(sheet.get_rect(), corner)})
        sheet.blit(strip, place, special_flags=pygame.BLEND_RGBA_MULT)


def parchment(size: Size, scale: float, blots: bool) -> pygame.Surface:
    """A new sheet of parchment, of a size in pixels. Its grain grows with `scale`."""
    sheet = pygame.Surface(size, pygame.SRCALPHA)
    random = Random(1562)
    sheet.fill(theme.PARCHMENT)
    for cell, depth in GRAIN:
        pixels = max(1, cell * scale)
        _mottle(sheet, (pixels, pixels), depth, random)
    _stain(sheet, scale, random, blots)
    _deckle(sheet, scale, random)
    return sheet


def sheet(canvas: Canvas, box: Box) -> Box:
    """Draw a card of parchment with a ruled border. Returns the space inside the border."""
    rect = canvas.rect(box)
    canvas.surface.blit(_card(rect.size, canvas.scale), rect)
    return box.inset(SHEET_MARGIN, 22)


@lru_cache(maxsize=4)
def _card(size: Size, scale: float) -> pygame.Surface:
    """A sheet of parchment with a double ruled border, of a size in pixels. It is kept, so it must not be drawn on."""
    card = Canvas(parchment(size, scale, blots=False), scale)
    for inset, colour, weight in ((8, theme.QUIET_INK, 1.2), (11, theme.PAPER_RULE, 1)):
        pygame.draw.rect(card.surface, colour, card.rect(card.box.inset(inset)), max(1, round(weight * scale)))
    return card.surface


def slip(canvas: Canvas, box: Box) -> None:
    """Draw a small card of parchment, with a single rule near its edge."""
    rect = canvas.rect(box)
    canvas.surface.blit(_slip(rect.size, canvas.scale), rect)


@lru_cache(maxsize=6)
def _slip(size: Size, scale: float) -> pygame.Surface:
    """The picture of a slip, of a size in pixels. It is kept, so it must not be drawn on."""
    card = Canvas(parchment(size, scale / 2, blots=False), scale)  # a finer stain leaves more of it pale
    pygame.draw.rect(card.surface, theme.QUIET_INK, card.rect(card.box.inset(6)), max(1, round(0.8 * scale)))
    return card.surface

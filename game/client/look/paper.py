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


def _mottle(surface: pygame.Surface, cell: tuple[float, float], depth: int, random: Random) -> None:
    """Multiply by warm noise: blue is darkened most."""
    size = (max(2, round(surface.width / cell[0])), max(2, round(surface.height / cell[1])))
    noise = random.randbytes(size[0] * size[1])
    pixels = bytearray(b"\xff" * (4 * len(noise)))
    for channel, strength in enumerate((1.45, 1.0, 0.75)):
        pixels[channel::4] = noise.translate(bytes(255 - round(level * depth * strength / 255) for level in range(256)))
    layer = pygame.image.frombuffer(pixels, size, "BGRA")
    surface.blit(pygame.transform.smoothscale(layer, surface.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=1)
def walnut(size: Size) -> pygame.Surface:
    wood, random, scale = pygame.Surface((max(2, size[0] // 8), size[1]), depth=32), Random(3), size[1] / 900
    wood.fill("#2f2117")
    for cell, depth in (((70, 46), 44), ((40, 7), 26), ((16, 1.6), 20)):
        _mottle(wood, (cell[0] * scale, max(1, cell[1] * scale)), depth, random)
    return pygame.transform.smoothscale(wood, size)


def _stain(sheet: pygame.Surface, scale: float, random: Random, blots: bool) -> None:
    """A darker border, and perhaps a few pale blots."""
    coarse = 8 * scale
    stain = pygame.Surface((max(8, round(sheet.width / coarse)), max(8, round(sheet.height / coarse))), depth=32)
    stain.fill("#c9a56d")
    stain.fill("white", stain.get_rect().inflate(-6, -6))
    for _ in range(stain.width * stain.height // 1500 if blots else 0):
        w, h = random.randint(12, 24), random.randint(10, 20)
        blot = (random.randint(3, max(3, stain.width - w - 3)), random.randint(3, max(3, stain.height - h - 3)), w, h)
        pygame.draw.ellipse(stain, random.choice(("#f3f7e6", "#fcf5e2")), blot)
    blurred = pygame.transform.box_blur(pygame.transform.box_blur(stain, 4), 3)
    sheet.blit(pygame.transform.smoothscale(blurred, sheet.size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)


def _deckle(sheet: pygame.Surface, scale: float, random: Random) -> None:
    """Cut a slightly ragged outline."""
    depth = max(2, round(3 * scale))
    for turns, corner in ((0, "topleft"), (1, "topleft"), (2, "bottomleft"), (3, "topright")):
        length = sheet.size[turns % 2]
        ragged = [(x, random.uniform(0.1, 0.65) * depth) for x in range(0, length + 9, max(3, round(7 * scale)))]
        kept = shapes.outline([*ragged, (length + 9, depth + 1), (0, depth + 1)])
        strip = shapes.sketch(f'<path d="{kept}" fill="#fff"/>', length, depth, 1)
        strip.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        strip = pygame.transform.rotate(strip, 90 * turns)
        place = strip.get_rect(**{corner: getattr(sheet.get_rect(), corner)})
        sheet.blit(strip, place, special_flags=pygame.BLEND_RGBA_MULT)


def parchment(size: Size, scale: float, blots: bool) -> pygame.Surface:
    sheet, random = pygame.Surface(size, pygame.SRCALPHA), Random(1562)
    sheet.fill(theme.PARCHMENT)
    for cell, depth in GRAIN:
        _mottle(sheet, (max(1, cell * scale),) * 2, depth, random)
    _stain(sheet, scale, random, blots)
    _deckle(sheet, scale, random)
    return sheet


def sheet(canvas: Canvas, box: Box) -> Box:
    """A card of parchment with a ruled border. Returns the space inside."""
    rect = canvas.rect(box)
    canvas.surface.blit(_card(rect.size, canvas.scale), rect)
    return box.inset(26, 22)


@lru_cache(maxsize=4)
def _card(size: Size, scale: float) -> pygame.Surface:
    card = Canvas(parchment(size, scale, blots=False), scale)
    for inset, colour, weight in ((8, theme.QUIET_INK, 1.2), (11, theme.PAPER_RULE, 1)):
        pygame.draw.rect(card.surface, colour, card.rect(card.box.inset(inset)), max(1, round(weight * scale)))
    return card.surface

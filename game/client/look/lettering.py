"""Text as pictures."""

from functools import lru_cache

import pygame

from game.client.look.theme import SERIF
from game.core.words import printable
from game.files.folders import ASSETS

MEASURE = 96
"""Widths are measured at this size and scaled, so that a layout is the same in every window."""
WIDE_FONTS = "notosanscjksc,notosanscjkjp,microsoftyahei,pingfangsc,hiraginosans,arialunicodems,notosans,dejavusans"
LONGEST = 400


@lru_cache(maxsize=40)
def _font(face: str, size: int) -> pygame.Font:
    return pygame.Font(face if "." in face else ASSETS / "fonts" / f"{face}.ttf", size)


@lru_cache(maxsize=2048)
def _has(face: str, letter: str) -> bool:
    font = _font(face, 16)
    drawn, missing = (font.render(f"|{each}", False, "white") for each in (letter, "\u0378"))
    return pygame.image.tobytes(drawn, "P") != pygame.image.tobytes(missing, "P")


@lru_cache(maxsize=1)
def _system_faces() -> list[str]:
    return [path for name in WIDE_FONTS.split(",") if (path := pygame.font.match_font(name))]


def _fitted(text: str, face: str) -> tuple[str, str]:
    """The text made safe, and a face that has its letters: names come in every script."""
    if text.isascii() and text.isprintable() and len(text) <= LONGEST:
        return text, face
    text = " " * text.startswith(" ") + printable(text, LONGEST) + " " * text.endswith(" ")
    unusual = {letter for letter in text if not letter.isascii()}
    for candidate in (face, SERIF):
        if all(_has(candidate, letter) for letter in unusual):
            return text, candidate
    return text, max((SERIF, *_system_faces()), key=lambda each: sum(_has(each, letter) for letter in unusual))


@lru_cache(maxsize=2048)
def width(text: str, face: str) -> float:
    """At size 1."""
    text, face = _fitted(text, face)
    return _font(face, MEASURE).size(text)[0] / MEASURE


@lru_cache(maxsize=700)
def render(text: str, face: str, size: float, colour: str) -> tuple[pygame.Surface, float]:
    """A picture of the text, and how far down it the baseline lies.

    It is drawn large and scaled down: at true size the spacing of the letters is uneven.
    """
    wanted = round(width(text, face) * size)
    text, face = _fitted(text, face)
    if wanted < 1:
        return pygame.Surface((0, 0), pygame.SRCALPHA), 0
    large = max(8, round(size * (3 if size < 40 else 1.5) / 4) * 4)
    font, shrink = _font(face, large), size / large
    drawn = font.render(text, True, colour)
    height = max(1, round(drawn.height * shrink))
    return pygame.transform.smoothscale(drawn, (wanted, height)), font.get_ascent() * height / drawn.height


def shortened(text: str, face: str, room: float) -> str:
    """As much of the text as fits a width measured at size 1."""
    text = text[:LONGEST]
    if width(text, face) <= room:
        return text
    kept = int(len(text) * room / width(text, face)) + 2
    while kept > 0 and width(text[:kept].rstrip() + "…", face) > room:
        kept -= 1
    return text[:kept].rstrip() + "…" if kept > 0 else ""


@lru_cache(maxsize=256)
def wrapped(text: str, face: str, room: float) -> tuple[str, ...]:
    """The text in lines no wider than `room` at size 1. A word too long for a line is broken."""
    lines = []
    for paragraph in text[:6000].split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width(f"{line} {word}", face) > room:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
            while len(line) > 1 and width(line[:LONGEST], face) > room:
                kept = max(1, len(shortened(line, face, room)) - 1)
                lines.append(line[:kept])
                line = line[kept:]
        lines.append(line)
    return tuple(lines)

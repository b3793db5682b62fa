"""Text as pictures."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.client.look.directions import stretches
from game.client.look.theme import SERIF
from game.core.words import printable
from game.files.folders import ASSETS

MEASURE = 96
"""Widths are measured at this size and scaled, so that a layout is the same in every window."""
WIDE_FONTS = (
    *("notosanscjksc", "notosanscjkjp", "notosanscjkkr", "notosans", "dejavusans"),
    *("notosanshebrew", "notosansarabic", "notosansdevanagari", "notosansthai"),
    *("microsoftyahei", "microsoftyaheimicrosoftyaheiui", "malgungothic", "yugothic", "segoeui", "nirmalaui"),
    *("pingfang", "hiraginosansgb", "applesdgothicneo", "stheitimedium", "arialunicode", "geezapro", "arial"),
)
"""As pygame knows them: on Linux by family, on Windows by the registry's entry, and on macOS by file name."""
LONGEST = 400

undrawn: set[str] = set()
"""The letters that have been met and that no font on this machine has."""


class Setting(NamedTuple):
    """A stretch of text, and what it is set in."""

    text: str
    face: str
    script: str


@lru_cache(maxsize=40)
def _font(face: str, size: int, script: str = "") -> pygame.Font:
    """A `script` is one that is written from right to left."""
    font = pygame.Font(face if "." in face else ASSETS / "fonts" / f"{face}.ttf", size)
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=2048)
def _has(face: str, letter: str) -> bool:
    font = _font(face, 16)
    drawn, missing = (font.render(f"|{each}", False, "white") for each in (letter, "\u0378"))
    return pygame.image.tobytes(drawn, "P") != pygame.image.tobytes(missing, "P")


@lru_cache(maxsize=1)
def _system_faces() -> list[str]:
    return list(dict.fromkeys(path for name in WIDE_FONTS if (path := pygame.font.match_font(name))))


def _face_for(text: str, face: str) -> str:
    """One that has the text's letters: names come in every script."""
    unusual = {letter for letter in text if not letter.isascii()}
    for candidate in (face, SERIF):
        if all(_has(candidate, letter) for letter in unusual):
            return candidate
    best = max((SERIF, *_system_faces()), key=lambda each: sum(_has(each, letter) for letter in set(text)))
    undrawn.update(letter for letter in unusual if not _has(best, letter))
    return best


def _settings(text: str, face: str) -> list[Setting]:
    """The text made safe, from left to right on the screen."""
    if text.isascii() and text.isprintable() and len(text) <= LONGEST:
        return [Setting(text, face, "")]
    text = " " * text.startswith(" ") + printable(text, LONGEST) + " " * text.endswith(" ")
    return [Setting(each.text, _face_for(each.text, face), each.script) for each in stretches(text)]


@lru_cache(maxsize=2048)
def width(text: str, face: str) -> float:
    """At size 1."""
    return sum(_font(each.face, MEASURE, each.script).size(each.text)[0] for each in _settings(text, face)) / MEASURE


@lru_cache(maxsize=700)
def render(text: str, face: str, size: float, colour: str) -> tuple[pygame.Surface, float]:
    """A picture of the text, and how far down it the baseline lies.

    It is drawn large and scaled down: at true size the spacing of the letters is uneven.
    """
    wanted = round(width(text, face) * size)
    if wanted < 1:
        return pygame.Surface((0, 0), pygame.SRCALPHA), 0
    large = max(8, round(size * (3 if size < 40 else 1.5) / 4) * 4)
    drawn, ascent = _side_by_side(_settings(text, face), large, colour)
    height = max(1, round(drawn.height * size / large))
    return pygame.transform.smoothscale(drawn, (wanted, height)), ascent * height / drawn.height


def _side_by_side(settings: list[Setting], size: int, colour: str) -> tuple[pygame.Surface, int]:
    """On one baseline, and how far down that lies."""
    fonts = [(_font(each.face, size, each.script), each.text) for each in settings]
    parts = [(font.render(text, True, colour), font.get_ascent()) for font, text in fonts if font.size(text)[0]]
    if len(parts) <= 1:
        return parts[0] if parts else (pygame.Surface((1, 1), pygame.SRCALPHA), 0)
    above, below = max(ascent for _, ascent in parts), max(part.height - ascent for part, ascent in parts)
    line, x = pygame.Surface((sum(part.width for part, _ in parts), above + below), pygame.SRCALPHA), 0
    line.fill((*pygame.Color(colour)[:3], 0))
    for part, ascent in parts:
        line.blit(part, (x, above - ascent))
        x += part.width
    return line, above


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

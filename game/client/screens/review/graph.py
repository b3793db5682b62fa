"""The chance of winning through a battle: the attacker's colour where it is ahead, and the defender's where it is."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.client.look import shapes, theme
from game.client.look.box import Box
from game.client.look.canvas import Canvas
from game.client.look.theme import Style
from game.core.sides import ATTACKER, DEFENDER


@lru_cache(maxsize=2)
def _curve(chances: tuple[float, ...], w: float, h: float, scale: float) -> pygame.Surface:
    points = [(w * place / max(1, len(chances) - 1), h * (1 - chance)) for place, chance in enumerate(chances)]
    line = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    area = shapes.outline([(0, h / 2), *points, (points[-1][0], h / 2)])
    picture = shapes.sketch(f'<path d="{area}" fill="{theme.LIVERY[ATTACKER].shade}"/>', w, h, scale)
    below = pygame.Rect(0, picture.height // 2, picture.width, picture.height)
    picture.fill((0, 0, 0, 0), below)
    picture.blit(shapes.sketch(f'<path d="{area}" fill="{theme.LIVERY[DEFENDER].fill}"/>', w, h, scale), below, below)
    picture.blit(shapes.sketch(f'<path d="{line}" {shapes.paint(None, theme.CREAM, 1.6)}/>', w, h, scale))
    return picture


class Graph:
    def __init__(self, box: Box, chances: Sequence[float]) -> None:
        self.box, self.plot, self.chances = box, box.inset(14, 10), chances

    def x(self, index: int) -> float:
        return self.plot.x + self.plot.w * index / max(1, len(self.chances) - 1)

    def index_at(self, x: float) -> int:
        return max(0, min(len(self.chances) - 1, round((x - self.plot.x) / self.plot.w * (len(self.chances) - 1))))

    def draw(
        self, canvas: Canvas, names: Sequence[str], turns: Sequence[tuple[int, int]], marked: Sequence[int], at: int
    ) -> None:
        """`turns` are the record at which each began, with its number; `marked` are records to number from 1."""
        plot = self.plot
        canvas.plate(self.box, theme.PANEL, theme.RULE)
        canvas.rule(plot.x, plot.cy, plot.w)
        canvas.put(_curve(tuple(self.chances), plot.w, plot.h, canvas.scale), plot.centre)
        style, (attacker, defender) = theme.ASIDE.sized(15).tinted(theme.CREAM), names
        canvas.text(f"{defender} ahead", style, (plot.x, plot.bottom - 6), room=plot.w / 4)
        clear = plot.x + 6 + canvas.text(f"{attacker} ahead", style, (plot.x, plot.y + 6), room=plot.w / 4)
        for index, turn in turns[1:]:
            canvas.fill(Box(self.x(index), plot.y, 1, plot.h), theme.RULE)
            if clear < (x := self.x(index) + 5) < plot.right:
                clear = x + 6 + canvas.text(str(turn), theme.ASIDE.sized(15), (x, plot.y + 6))
        canvas.fill(Box(self.x(at) - 1, self.box.y + 2, 2, self.box.h - 4), theme.GOLD)
        for number, index in enumerate(marked, 1):
            centre = self.x(index), plot.bottom - plot.h * self.chances[index]
            canvas.disc(centre, 21, theme.GOLD, theme.INK)
            canvas.text(str(number), Style(theme.SANS_BOLD, 14, theme.INK), centre, "centre")

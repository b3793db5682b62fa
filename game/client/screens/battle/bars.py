"""Draws the bar above the map (the title, the step track and the turn) and the reminders of keys below it."""

from functools import lru_cache

import pygame

from game.client.look import art, shapes, theme
from game.client.look.box import Box
from game.client.look.canvas import SHRINK, Canvas, measure
from game.client.look.theme import Style
from game.client.screens.battle.layout import TopBar
from game.client.screens.battle.timeline import Timeline
from game.client.ui import widgets
from game.core.sides import Side
from game.core.view import View

STEP_NAME = Style(theme.DISPLAY, 20)
STEP_OVERLAP = 7
"""How far the tip of one step of the track goes into the notch of the next."""


def draw_top(canvas: Canvas, bar: TopBar, timeline: Timeline) -> None:
    """Draw the battle's title, where it stands on the step track, the turn, and who is acting."""
    sitting = timeline.sitting
    battle = sitting.battle
    title = [(battle.scenario.title, theme.TITLE)]
    if battle.match:
        title.insert(0, (f"Leg {battle.match.leg}  ", theme.HEADING))
    canvas.runs(title, (bar.left.x, bar.left.cy), room=bar.left.w)

    side = _acting_side(timeline)
    _draw_track(canvas, bar.middle, timeline.view, side)
    used = _draw_turn(canvas, bar.right, timeline.view)
    if side and not timeline.past:
        _draw_actor(canvas, bar.right, side, sitting.army_name(side), room=bar.right.w - used - 42)


def _acting_side(timeline: Timeline) -> Side | None:
    """The side that is to roll real dice; or whose action is on show; or else that is to act."""
    sitting = timeline.sitting
    if sitting.throwing and sitting.throwing.asking:
        return sitting.throwing.asking.side
    if timeline.playback or timeline.past:
        return sitting.battle.records[timeline.scene.index].side
    return sitting.battle.to_act


@lru_cache(maxsize=24)
def _chevron(w: float, h: float, first: bool, last: bool, fill: str, stroke: str, scale: float) -> pygame.Surface:
    """The shape of a step on the track. The first has no notch, and the last no tip."""
    right = w - (1 if last else 11)
    points: list[tuple[float, float]] = [(1, 1), (right, 1)]
    if not last:
        points.append((w - 1, h / 2))
    points += [(right, h - 1), (1, h - 1)]
    if not first:
        points.append((11, h / 2))
    return shapes.sketch(f'<path d="{shapes.outline(points)}" {shapes.paint(fill, stroke, 1.2)}/>', w, h, scale)


def _draw_track(canvas: Canvas, box: Box, view: View, side: Side | None) -> None:
    """Draw the steps of the view's track as chevrons that fill the box, the present one in the colour of `side`."""
    widths = [measure(name, STEP_NAME) + 70 for name in view.track]
    stretch = (box.w + STEP_OVERLAP * (len(widths) - 1)) / sum(widths)
    x = box.x
    for place, width in enumerate(widths):
        cell = Box(x, box.y, round(width * stretch), box.h)
        _draw_step(canvas, cell, view, place, side)
        x += cell.w - STEP_OVERLAP


def _draw_step(canvas: Canvas, cell: Box, view: View, place: int, side: Side | None) -> None:
    """Draw one step of the track: ticked if it is past, and in the side's colour if it is the present one."""
    name = view.track[place]
    count = len(view.track)
    present = place == view.place
    fill = canvas.livery[side].shade if present and side else "#2d2015"
    stroke = canvas.livery[side].on_walnut if present and side else theme.RULE
    shape = _chevron(
        cell.w, cell.h, first=place == 0, last=place == count - 1, fill=fill, stroke=stroke, scale=canvas.scale
    )
    canvas.put(shape, cell.centre)

    ink = theme.CREAM if present else theme.QUIET
    room = cell.w - 56
    left = cell.cx - min(measure(name, STEP_NAME), room) / 2
    if count > 1:
        left += 13  # to leave room for its number
    canvas.text(name, STEP_NAME.tinted(ink), (left, cell.cy), room=room)
    mark = left - 17, cell.cy
    if view.place is not None and place < view.place:
        canvas.icon("tick", mark, 18, theme.BRASS)
    elif count > 1:
        canvas.disc(mark, 20, theme.CREAM if present else None, ink, 1)
        canvas.text(str(place + 1), theme.KEY.tinted(theme.INK if present else ink), mark, "centre")


def _draw_turn(canvas: Canvas, box: Box, view: View) -> float:
    """Draw the number of the turn at the left of the box, and return the width used."""
    runs = [
        ("Turn ", theme.TITLE.sized(27)),
        (str(view.turn), Style(theme.SERIF, 27)),
        (f"  of {view.turns}", theme.ASIDE.sized(19)),
    ]
    return canvas.runs(runs, (box.x, box.cy))


def _draw_actor(canvas: Canvas, box: Box, side: Side, army: str, room: float) -> None:
    """Say at the right of the box, after its token, which army is to act: by its name alone if `room` is short."""
    style = Style(theme.ITALIC, 20, canvas.livery[side].on_walnut)
    words = f"{army} to act"
    if measure(words, style) * SHRINK > room:
        words = army
    width = canvas.text(words, style, (box.right, box.cy), "right", room)
    canvas.put(art.blank(side, True, canvas.scale * 0.5, canvas.livery[side]), (box.right - width - 17, box.cy))


def draw_key_reminders(canvas: Canvas, box: Box, can_zoom: bool) -> None:
    """Draw a few keys with what they do, as many as fit in the box."""
    reminders = [("F1", "rules"), ("?", "keys"), ("+", "zoom") if can_zoom else ("T", "threats")]
    x = box.x
    for key, meaning in reminders:
        cap = max(24, measure(key, theme.KEY) + 14)
        if x + cap + 8 + measure(meaning, theme.PROSE) <= box.right:
            widgets.keycap(canvas, key, (x + cap, box.cy))
            width = canvas.text(meaning, theme.PROSE.tinted(theme.QUIET), (x + cap + 8, box.cy))
            x += cap + 8 + width + 20

"""The table on the custom battle screen in which both armies are bought."""

from functools import partial

from game.client.look import art, theme
from game.client.look.box import Box
from game.client.look.theme import Style
from game.client.ui import widgets
from game.client.ui.frame import Frame
from game.core.ruleset import UnitOption
from game.core.sides import SIDES, Side
from game.custom import CustomBattle

POINTS = range(6, 61, 2)
STAT_WIDTH = 62
COUNT_WIDTH = 112
NOTE = "Each leader rolls for his value as the battle begins. An army that you leave alone is bought for you."


def draw_army_table(frame: Frame, box: Box, custom: CustomBattle) -> None:
    """Draw the budget, a row for each unit that may be bought, and the buttons that buy or clear a whole army."""
    head, box = box.cut_top(32, 6)
    widgets.heading(frame, head, "Armies")
    row, box = box.cut_top(38, 8)
    _draw_budget(frame, row, custom)
    row, box = box.cut_top(24, 2)
    _draw_headings(frame, row, custom)
    foot, box = box.cut_bottom(76, 8)
    rows = box.rows(min(48, box.h / len(custom.unit_options)))
    for row, option in zip(rows, custom.unit_options, strict=False):
        _draw_option(frame, row, custom, option)
    upper, lower = foot.rows(35, 6)
    for row, label, command in ((upper, "Sensible", custom.buy_sensibly), (lower, "Clear", custom.disband)):
        for side, cell in _side_cells(row).items():
            widgets.button(frame, cell, label, partial(command, side), name=f"{label}: {side}")
    frame.paragraph(NOTE, theme.ASIDE, foot.cut_left(foot.w - 2 * COUNT_WIDTH - 28).piece)


def _side_cells(row: Box) -> dict[Side, Box]:
    """Each army's cell, at the right of a row."""
    return dict(zip(SIDES, row.cut_right(2 * COUNT_WIDTH + 10).piece.columns(2, 10), strict=True))


def _stat_cells(row: Box, option: UnitOption) -> list[Box]:
    """The cells of a row for a unit's cost and then its stats."""
    count = 1 + len(option.stats)
    left_of_armies = row.cut_right(2 * COUNT_WIDTH + 16).rest
    return left_of_armies.cut_right(count * STAT_WIDTH).piece.columns(count)


def _draw_budget(frame: Frame, row: Box, custom: CustomBattle) -> None:
    """Draw the stepper for the battle's points, and each side's name over its column."""

    def change_points(direction: int) -> None:
        custom.points += direction * POINTS.step
        custom.refresh()

    widgets.stepper(
        frame,
        row.cut_left(170).piece,
        "Points",
        f"{custom.points} points",
        change_points,
        can_lower=custom.points > POINTS[0],
        can_raise=custom.points < POINTS[-1],
    )
    for side, cell in _side_cells(row).items():
        frame.text(side.capitalize(), Style(theme.DISPLAY, 21, frame.livery[side].on_walnut), cell.centre, "centre")


def _draw_headings(frame: Frame, row: Box, custom: CustomBattle) -> None:
    """Draw the headings of the columns of cost and stats, and how much of its budget each side has spent."""
    sample = custom.unit_options[0]
    labels = ["Cost", *(name for name, _ in sample.stats)]
    for cell, label in zip(_stat_cells(row, sample), labels, strict=True):
        frame.text(label, theme.ASIDE, cell.centre, "centre", room=cell.w)
    for side, cell in _side_cells(row).items():
        budget = custom.terms.budgets[side]
        left = custom.left(side)
        style = theme.ASIDE.tinted(theme.GOLD if left else theme.QUIET)
        frame.text(f"{budget - left} of {budget} spent", style, cell.centre, "centre", room=cell.w)


def _draw_option(frame: Frame, row: Box, custom: CustomBattle, option: UnitOption) -> None:
    """Draw the row of a unit that may be bought: its emblem, name, cost and stats, and a stepper for each army."""
    cost, *stats = _stat_cells(row, option)
    frame.rule(row.x, row.y, row.w, "#3d2d1e")
    art.draw(frame, f"units/{option.unit.kind}", (row.x + 16, row.cy), min(32, row.h - 6))
    frame.text(option.label, theme.PROSE.sized(19), (row.x + 42, row.cy), room=cost.x - row.x - 36)
    frame.text(str(option.cost), Style(theme.SANS_BOLD, 16, theme.GOLD), cost.centre, "centre", room=cost.w)
    for cell, (_, value) in zip(stats, option.stats, strict=True):
        frame.text(value, Style(theme.SANS_BOLD, 16, theme.QUIET), cell.centre, "centre", room=cell.w)
    for side, cell in _side_cells(row.inset(0, 4)).items():
        count = custom.count(side, option)
        widgets.stepper(
            frame,
            cell,
            f"{side} {option.label}",
            str(count) if count else "·",
            partial(custom.buy, side, option),
            can_lower=count > 0,
            can_raise=custom.can_buy(side, option),
        )

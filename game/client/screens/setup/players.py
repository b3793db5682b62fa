"""Choosing who plays each side."""

from collections.abc import Callable
from functools import partial

from game.ai.players import LADDER
from game.client.look import theme
from game.client.look.box import Box
from game.client.look.theme import Style
from game.client.ui import widgets
from game.client.ui.frame import Frame
from game.client.ui.screen import Application
from game.core.ruleset import AnyRuleset
from game.core.sides import HUMAN, PLAYERS, SIDES, Side
from game.files.practice import Progress
from game.files.settings import OPPONENT


def summary(player: str) -> str:
    return "A person at this machine." if player == HUMAN else f"The computer. {LADDER[player].summary}"


def remember_opponent(app: Application, players: dict[Side, str]) -> None:
    """Solo practice starts from the level that a person last chose to fight."""
    levels = [player for player in players.values() if player != HUMAN]
    if len(levels) == 1 and levels[0] != app.settings[OPPONENT]:
        app.change(OPPONENT, levels[0])


def draw_length(frame: Frame, box: Box, is_match: bool, choose: Callable[[bool], object]) -> None:
    widgets.choice(frame, box, "Length", {False: "One battle", True: "A match of two legs"}, is_match, choose)


def _standing(player: str, ruleset: AnyRuleset, progress: Progress) -> str:
    fought, won = (progress.counts[heading][player] for heading in ("fought", "won"))
    words = [f"You have won {won} of {fought}."] if fought else []
    if player in ruleset.tactics.ratings:
        yours = progress.counts["rating"][ruleset.name]
        words.insert(0, f"Rated {ruleset.tactics.ratings[player]}; you are {yours or 'not yet rated'}.")
    return " ".join(words)


def draw_player(
    frame: Frame, box: Box, side: Side, players: dict[Side, str], ruleset: AnyRuleset, progress: Progress
) -> None:
    """A row of every choice, what the chosen one is like, and how it has fared against the player."""
    row, note = box.cut_top(38, 4)
    labels = {player: player.capitalize() for player in PLAYERS}
    widgets.choice(frame, row, side, labels, players[side], partial(players.__setitem__, side))
    frame.text(summary(players[side]), theme.ASIDE, (note.x, note.y + 12), room=note.w)
    standing = _standing(players[side], ruleset, progress)
    frame.text(standing, theme.PROSE.sized(17).tinted(theme.GOLD), (note.x, note.y + 32), room=note.w)


def draw_players(frame: Frame, box: Box, players: dict[Side, str]) -> None:
    """Both sides, where there is less room."""

    def turn(side: Side, direction: int) -> None:
        players[side] = PLAYERS[(PLAYERS.index(players[side]) + direction) % len(PLAYERS)]

    for cell, side in zip(box.rows(box.h / 2), SIDES, strict=True):
        row, note = cell.cut_top(38, 2)
        frame.text(side.capitalize(), Style(theme.DISPLAY, 22, theme.LIVERY[side].on_walnut), (row.x, row.cy))
        widgets.stepper(
            frame, row.cut_right(row.w * 0.6)[0], side, players[side].capitalize(), partial(turn, side), arrows=True
        )
        frame.text(summary(players[side]), theme.ASIDE, (note.x, note.y + 12), room=note.w)

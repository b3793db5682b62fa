"""All the pieces in one square, laid out together and drawn."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.client.look import aim_marks, art, theme
from game.client.look.box import Box
from game.client.look.troops import sprites
from game.client.look.troops.board import Board
from game.client.look.troops.formations import figure_of
from game.client.look.troops.stands import DOWN, NAMED_FROM, UP, Company, Laid, Stand, cells, stand_of
from game.client.look.turning import as_seen
from game.core.sides import Side
from game.core.view import Counter

SPENT = 0.5
"""The opacity of a piece that has acted."""
FAINT = 0.55
"""The opacity of a piece that is not really there: a ghost, or one that is yet to arrive."""
MARK_FRAME = 1.43
"""How much wider the picture of a mark is than the disc in it."""


class Rider(NamedTuple):
    """A piece that is drawn as a small token, and its box on the board."""

    counter: Counter
    box: Box


class Post(NamedTuple):
    """A square's unit, if it has one, and its other pieces."""

    box: Box
    """The square, or as much room for pieces that are on their way."""
    unit: Counter | None
    stand: Stand | None
    riders: tuple[Rider, ...]
    flag: Side | None = None

    def on_board(self, box: Box) -> Box:
        """One of its stand's boxes, as it lies on the board."""
        return box.moved(self.box.x, self.box.y)

    @property
    def labels(self) -> list[Box]:
        """The boxes of its tag, its numbers, its marks and its tokens."""
        if self.stand:
            return [self.on_board(box) for box in self.stand.labels]
        return [rider.box for rider in self.riders]

    @property
    def guarded(self) -> list[Box]:
        """All that no label may cover: those boxes, and its unit's front. A battery's front is all its guns."""
        if not (self.unit and self.stand):
            return self.labels
        return [*self.labels, self.on_board(self.stand.block if self.unit.arm == "guns" else self.stand.front)]


def post_of(
    board: Board, box: Box, pieces: Sequence[Counter], aimed: Collection[str] = (), flag: Side | None = None
) -> Post:
    """Lay out pieces in a box. The first that faces a way is drawn as a formation, and the rest as tokens.

    `aimed` has the ids of the units that an aim is to bring somewhere, and `flag` is the holder of an objective there.
    """
    unit = next((piece for piece in pieces if piece.facing is not None), None)
    others = [piece for piece in pieces if piece is not unit]
    stand = None
    if unit is not None and unit.facing is not None:
        company = Company(len(others), has_aim=unit.id in aimed, has_flag=flag is not None)
        stand = stand_of(unit, as_seen(board.grid, unit.facing), company, board.pixels)
        room = next((laid.box for laid in stand.extras if laid.extra.kind == "riders"), stand.front).moved(box.x, box.y)
    elif board.pixels < NAMED_FROM:
        room = box.inset(board.pixels // 16, board.pixels // 5)
    else:
        room = Box(box.x + 2, box.y + round(box.h * 0.17), box.w - 4, round(box.h * 0.44))
    riders = tuple(map(Rider, others, cells(room, len(others)))) if others else ()
    return Post(box, unit, stand, riders, flag)


def draw_block(board: Board, post: Post, opacity: float = 1) -> None:
    """Draw the formation of a post's unit, if it has one."""
    unit, stand = post.unit, post.stand
    if unit is None or stand is None or unit.facing is None:
        return
    facing = as_seen(board.grid, unit.facing)
    figure = figure_of(unit.arm, unit.formation)
    length = stand.block.w if facing in (UP, DOWN) else stand.block.h
    emblem = unit.art if figure.emblems else ""
    picture = sprites.block(figure, emblem, facing, board.uniforms[unit.side], max(2, int(length)), board.pixels)
    board.lay(picture, post.on_board(stand.block), min(opacity, SPENT) if unit.done else opacity)


def draw_labels(board: Board, post: Post, opacity: float = 1, faint: Collection[str] = ()) -> None:
    """Draw a post's tag, its extras and its tokens, of which those whose ids are in `faint` are not really there."""
    unit, stand = post.unit, post.stand
    if unit and stand:
        if stand.tag:
            tag = sprites.tag(stand.tag, unit.strength, board.uniforms[unit.side], unit.done, board.pixels)
            board.lay(tag, post.on_board(stand.tag_box), opacity)
        for laid in stand.extras:
            _draw_extra(board, post, unit, laid, opacity)
    for counter, box in post.riders:
        rank = counter.strength.left if counter.token else 0
        picture = sprites.token(counter.art, rank, board.uniforms[counter.side], max(3, int(box.w)), board.pixels)
        board.lay(picture, box, min(opacity, FAINT) if counter.done or counter.id in faint else opacity)


def _draw_extra(board: Board, post: Post, unit: Counter, laid: Laid, opacity: float) -> None:
    """Draw a number, a mark, an aim's target or a flag beside a unit."""
    box = post.on_board(laid.box)
    uniform = board.uniforms[unit.side]
    match laid.extra.kind:
        case "strength":
            board.lay(sprites.number(laid.extra.text, uniform, box.w, box.h, board.pixels), box, opacity)
        case "strain":
            board.lay(sprites.number(laid.extra.text, None, box.w, box.h, board.pixels), box, opacity)
        case "mark":
            board.lay(art.picture(f"pieces/{laid.extra.text}", round(box.w * MARK_FRAME)), box, opacity)
        case "aim":
            board.lay(sprites.roundel(aim_marks.ICONS["bring"], theme.TAG, uniform.ink, int(box.w)), box, opacity)
        case "flag" if post.flag:
            board.lay(sprites.flag(board.uniforms[post.flag], int(box.w)), box, opacity)

"""Finds places for the chances that are written on arrows, so that none lies on another."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.client.look.box import Box, Point

STEP = 6
"""How far a tag is moved at each try, in map units."""
TRIES = 14
CLEARANCE = 3


class Tag(NamedTuple):
    """The box that a tag would have if it were alone, and the two ends of its arrow."""

    box: Box
    start: Point
    end: Point

    def slid_back(self, distance: float) -> Box:
        """The tag's box, moved that far along its arrow towards the start."""
        part = distance / math.dist(self.start, self.end)
        return self.box.moved((self.start[0] - self.end[0]) * part, (self.start[1] - self.end[1]) * part)


def spread(tags: Sequence[Tag], taken: Sequence[Box]) -> list[Box]:
    """A box for each tag, clear of the others and of those already `taken`, as far as that can be done.

    Tags that collide all draw back towards the pieces that shoot, so that it is plain which arrow each belongs to.
    """
    boxes = [tag.box for tag in tags]
    for attempt in range(1, TRIES + 1):
        crowded = [place for place in range(len(boxes)) if _is_crowded(place, boxes, taken)]
        if not crowded:
            break
        for place in crowded:
            boxes[place] = tags[place].slid_back(attempt * STEP)
    return boxes


def _is_crowded(place: int, boxes: Sequence[Box], taken: Sequence[Box]) -> bool:
    """Whether the box at that index comes within CLEARANCE of another of the boxes, or of one that is `taken`."""
    others = [*boxes[:place], *boxes[place + 1 :], *taken]
    room = boxes[place].inset(-CLEARANCE)
    return any(room.overlap(other) > 0 for other in others)

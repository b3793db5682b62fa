"""Layout by cutting rectangles. All in design units: any window is at least 1440 by 900 of them."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.cx, self.cy

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlap(self, other: "Box") -> float:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, across) * max(0, down)

    def within(self, bounds: "Box") -> "Box":
        x, y = max(self.x, bounds.x), max(self.y, bounds.y)
        return Box(x, y, min(self.right, bounds.right) - x, min(self.bottom, bounds.bottom) - y)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def kept_within(self, bounds: "Box") -> "Box":
        x, y = min(self.x, bounds.right - self.w), min(self.y, bounds.bottom - self.h)
        return Box(max(x, bounds.x), max(y, bounds.y), self.w, self.h)

    # Each cut returns the piece cut off, then the rest.

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        w = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + place * (w + gap), self.y, w, self.h) for place in range(count)]

    def rows(self, h: float, gap: float = 0) -> list["Box"]:
        """As many rows of that height as fit."""
        return [
            Box(self.x, self.y + place * (h + gap), self.w, h)
            for place in range(int((self.h + gap + 0.01) // (h + gap)))
        ]

"""Colours and type."""

from typing import NamedTuple

BAR = "#170f0a"
PANEL = "#21160e"
RAISED = "#3a2a1c"
HOVERED = "#4c3824"
RULE = "#54402a"
BRASS = "#cfa655"
CREAM = "#f7ecd2"
QUIET = "#bda883"
FAINT = "#7d6b50"
GOLD = "#f0c04e"
AMBER = "#f5ac52"
WARNING = "#f5a58a"

PARCHMENT = "#fdefca"
TAG = "#fff8e4"
INK = "#3a2a1a"
QUIET_INK = "#614c31"
PAPER_RULE = "#a98d5c"
CENTRE_LINE = "#2c5fa8"
GREEN = "#3f7236"
BROWN = "#8a4a0e"
REFUSAL = "#a82a14"


DISPLAY = "IMFellEnglishSC_400Regular"
SERIF = "EBGaramond_500Medium"
ITALIC = "EBGaramond_500Medium_Italic"
HEAVY = "EBGaramond_800ExtraBold"
SANS = "AtkinsonHyperlegibleNext_400Regular"
SANS_BOLD = "AtkinsonHyperlegibleNext_700Bold"


class Style(NamedTuple):
    """How text is set: the name of a font, a size in design units, and a colour."""

    face: str
    size: float
    colour: str = CREAM

    def tinted(self, colour: str) -> "Style":
        """The same style in another colour."""
        return self._replace(colour=colour)

    def sized(self, size: float) -> "Style":
        """The same style at another size, in design units."""
        return self._replace(size=size)


TITLE = Style(DISPLAY, 31)
HEADING = Style(DISPLAY, 21, BRASS)
BUTTON = Style(DISPLAY, 22)
PROSE = Style(SERIF, 18)
ASIDE = Style(ITALIC, 17, QUIET)
KEY = Style(SANS_BOLD, 13)
INKED = Style(SERIF, 18, INK)
INKED_ASIDE = Style(ITALIC, 18, QUIET_INK)
INKED_LABEL = Style(DISPLAY, 17, QUIET_INK)
INKED_TITLE = Style(DISPLAY, 31, INK)

"""The rulesets, by the names that scenarios use."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name

from game.core.ruleset import AnyRuleset
from game.rulesets.battleboard import BATTLEBOARD


class Rulesets(Mapping[str, AnyRuleset]):
    """Rulesets by name. Each is imported when it is first wanted, since all together would slow every start."""

    def __init__(self, places: dict[str, str]) -> None:
        """`places` says where each ruleset's value is, as "module:NAME"."""
        self.places = places

    def __getitem__(self, name: str) -> AnyRuleset:
        ruleset: AnyRuleset = resolve_name(self.places[name])
        return ruleset

    def __iter__(self) -> Iterator[str]:
        return iter(self.places)

    def __len__(self) -> int:
        return len(self.places)


RULESETS = Rulesets(
    {
        "battleboard": "game.rulesets.battleboard:BATTLEBOARD",
        "napoleonic": "game.rulesets.napoleonic:NAPOLEONIC",
        "pike-and-shot": "game.rulesets.pike_and_shot:PIKE_AND_SHOT",
        "brigade-orders": "game.rulesets.brigade_orders:BRIGADE_ORDERS",
        "skirmish": "game.rulesets.skirmish:SKIRMISH",
    }
)
DEFAULT: AnyRuleset = BATTLEBOARD
"""For a new scenario, and for a map that is read by itself."""

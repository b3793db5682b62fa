"""What this ruleset's decisions share."""

from game.rulesets.pike_and_shot.state import Battlefield
from game.tabletop import decisions


class Deciding(decisions.Choosing[Battlefield]):
    notation_rule = "15"


class Answering(Deciding, decisions.Answering[Battlefield]):
    pass

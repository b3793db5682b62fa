"""What this ruleset's decisions share."""

from game.rulesets.brigade_orders.state import Battlefield
from game.tabletop import decisions


class Deciding(decisions.Choosing[Battlefield]):
    notation_rule = "16"


class Answering(Deciding, decisions.Answering[Battlefield]):
    pass

"""The steps of a turn in rule-book order (rule 5), and the tasks that interrupt them."""

from game.core.machine import Machine
from game.rulesets.napoleonic.steps.charging import Charging, Evade, FormSquare, Respond
from game.rulesets.napoleonic.steps.fighting import BreakTest, Comply, Fire, Save, Score, Strike
from game.rulesets.napoleonic.steps.obeying import Blunder, Command, Dash, Form, March, Rally, Stray
from game.rulesets.napoleonic.steps.orders import Commanders, Face, Initiative, Orders, Sweep
from game.rulesets.napoleonic.steps.turn import Combats, Reckoning, Shoot, Volleys, Withdraw

MACHINE = Machine(
    {
        # One side's turn.
        "withdraw": Withdraw(),
        "initiative": Initiative(),
        "orders": Orders(),
        "commanders": Commanders(),
        "shoot": Shoot(),
        "volleys": Volleys(),
        "combats": Combats(),
        "reckoning": Reckoning(),
        # An order, and what comes of it.
        "face": Face(),
        "command": Command(),
        "march": March(),
        "form": Form(),
        "rally": Rally(),
        "blunder": Blunder(),
        "stray": Stray(),
        "dash": Dash(),
        # A charge.
        "charge": Charging(),
        "square": FormSquare(),
        "evade": Evade(),
        "respond": Respond(),
        # Harm done.
        "shot": Fire(),
        "strike": Strike(),
        "save": Save(),
        "score": Score(),
        "test": BreakTest(),
        "comply": Comply(),
        "sweep": Sweep(),
    }
)

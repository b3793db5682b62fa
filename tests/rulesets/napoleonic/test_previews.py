"""Every figure of a preview, held to the dice by `oracle.py`. The crowded battles of the contract check many more."""

import pytest

from game.core.actions import Action
from tests.previews import check_arrows, check_preview
from tests.rulesets.napoleonic.pictures import play, skip_to, start

COMBAT = "roll wins loses"
ORDERED = "tag gets_there"
SUPPORTED = """
    . m .
    . . .
    . . .
    . . .
    H H I
    . I ."""
"""The foot need a move more than the horse to come up."""
SCREENED = """
    m s . .
    . . . .
    H H . ."""
"""If the company is overrun it supports nobody, and its charger is free to support the other."""
IN_THE_WAY = """
    . . . . . . . i
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . A . . . . . .
    . H . . . . . ."""
"""With one move the guns get no farther than the square that the horse are sent to."""


@pytest.mark.parametrize(
    ("picture", "step", "words", "keys"),
    [
        ("I> . i:x", "shoot", "fire IA1 iC1", "roll saves any_casualty disorders shakes"),
        ("^A> H . m:sq:dis:shaken", "shoot", "fire AA1 mD1", "roll saves any_casualty"),
        ("I:march:xx . . . i", "orders", "rally IA1", "obeyed"),
        ("A:limb . . . i", "orders", "form AA1 unlimbered", "obeyed"),
        ("I . . . . . . i", "orders", "move IA1 A3, then IA1 square", "done obeyed"),
        (IN_THE_WAY, "orders", "muster HB6, move HB6 B4", "done obeyed"),
        ("S> . a<", "initiative", "charge SA1 aC1", f"closing_fire_hurts {COMBAT}"),
        ("H> . . l<:bande", "orders", "charge HA1 lD1", f"{ORDERED} does_not_stand {COMBAT}"),
        (SUPPORTED, "orders", "muster HB5, charge HB5 mB1", f"{ORDERED} forms_square {COMBAT}"),
        (SCREENED, "orders", "muster HA3, charge HA3 mA1", f"{ORDERED} forms_square {COMBAT}"),
    ],
)
def test_the_figures_are_those_of_the_dice(picture, step, words, keys):
    *earlier, last = words.split(", ")
    battle = play(skip_to(start(picture), step), *earlier)
    assert check_preview(battle.ruleset, battle.state, Action.parse(last)) == set(keys.split())


def test_each_face_of_a_square_has_a_true_arrow():
    battle = skip_to(start("i\n.\nI:sq . #i"), "shoot")
    assert len(battle.ruleset.display.view(battle.state).arrows) == 2
    assert check_arrows(battle.ruleset, battle.state) == {"arrow"}

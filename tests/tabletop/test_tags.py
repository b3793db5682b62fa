"""The short names on the board."""

import pytest

from game.core.colours import told_apart
from game.tabletop.tags import short_names
from tests.rulesets.napoleonic import pictures as napoleonic


def tags(*names):
    short = short_names(dict(enumerate(names)))
    return [short[place] for place in range(len(names))]


@pytest.mark.parametrize(
    ("name", "tag"),
    [
        ("29th Foot", "29th"),
        ("2nd Légère", "2Lég"),
        ("2/70th Ligne", "2/70"),
        ("20th Light Dragoons", "20LD"),
        ("Voltigeurs", "Volt"),
        ("Swiss", "Swiss"),
        ("Eight-pounder", "8pdr"),
        ("Green Mountain Boys", "GMB"),
        ("The pay chest", "Pay"),
        ("Lord Gordon's horse", "Gord"),
        ("Гусары", "Гуса"),
        ("95th Rifles", "95th"),
        ("1st New Hampshire", "1NH"),
        ("New levies", "Lev"),
        ("Twenty-four-pounder", "24pdr"),
        ("Royal Artillery", "RA"),
        ("Royal Scots", "RScot"),
        ("Foot guards", "FGds"),
        ("Men in the yards", "Yards"),
        ("Second company", "2Coy"),
        ("Fusiliers", "Fusil"),
        ("???", "???"),
    ],
)
def test_a_tag_is_taken_from_the_name(name, tag):
    assert tags(name) == [tag]


def test_names_that_begin_alike_are_told_apart_by_their_ends():
    assert tags("Acton militia", "Acton rifles") == ["ActMi", "ActRi"]


def test_like_names_are_numbered_and_no_tag_is_long():
    assert tags("Dragoons", "Dragoons") == ["Drag1", "Drag2"]
    many = tags(*["Line infantry"] * 100, "Line1")
    assert len(set(many)) == 101
    assert max(map(len, many)) == 5


@pytest.mark.parametrize(
    ("attacker", "defender", "worn"),
    [
        (None, None, ("red", "blue")),
        ("blue", None, ("blue", "red")),
        (None, "red", ("blue", "red")),
        ("green", "white", ("green", "white")),
        ("green", "green", ("green", "blue")),
    ],
)
def test_two_armies_never_wear_one_colour(attacker, defender, worn):
    colours = told_apart({"attacker": attacker, "defender": defender})
    assert (colours["attacker"], colours["defender"]) == worn


def test_pieces_with_no_names_go_by_their_kinds_and_are_numbered_through_both_armies():
    state = napoleonic.start("I I . . . i").state
    assert [state.called(unit) for unit in state.units] == [f"{place} Line infantry" for place in ("1st", "2nd", "3rd")]
    assert [state.tags[unit] for unit in state.units] == ["1Line", "2Line", "3Line"]

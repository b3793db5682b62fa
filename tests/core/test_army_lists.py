"""The rules of army lists, on a small made-up list whose prices never change."""

from dataclasses import replace

import pytest

from game.core.army_faults import faults
from game.core.army_list_loading import load_lists
from game.core.army_lists import new_piece, open_list, with_choice
from game.core.scenario import Setting, Unit
from game.core.umpire import Establishment, Organisation, Recruiter

KINDS = {"colonel": "Colonel", "foot": "Foot", "horse": "Horse", "picket": "Picket", "guns": "Guns"}
GRADE = Setting("grade", "Grade", "line", ("raw", "line", "veteran", "guard"), kinds=("foot", "horse"))
BRIGADE = Setting("brigade", "Brigade", 1, range(1, 4), kinds=tuple(KINDS))
ANY_TROOPS = open_list(KINDS, [GRADE])
RECRUITER = Recruiter(
    points=range(20, 2000),
    cost=lambda unit: 10,
    lists=dict,
    sensible_army=None,
    stats=None,
    effect=None,
    open_list=ANY_TROOPS,
    establishment=Establishment("colonel", staff=("colonel",), markers=("mine",), filler=("picket",), filler_share=3),
    organisation=Organisation(BRIGADE, "colonel", least=2, most=4),
)
ENTRIES = """
      Colonel: {kind: colonel}
      Line:    {kind: foot, grade: [line, raw], least: 2, most: 5, names: [Buffs, Blues]}
      Guards:  {kind: foot, grade: guard, most: 1, unique: true}
      Horse:   {kind: horse, most: 3}
      Pickets: {kind: picket}
"""


def read(folder, entries):
    path = folder / "armies.yaml"
    path.write_text(
        f"points: 100\nlists:\n  ours:\n    title: Ours\n    colour: red\n    note: Ours.\n    entries:{entries}"
    )
    return load_lists(path, ANY_TROOPS)["ours"]


@pytest.fixture(scope="module")
def ours(tmp_path_factory):
    return read(tmp_path_factory.mktemp("lists"), ENTRIES)


def army(picture):
    """Brigades between bars, as in "colonel foot foot:guard | colonel horse horse"."""
    units = []
    for number, brigade in enumerate(picture.split("|"), start=1):
        for word in brigade.split():
            kind, _, grade = word.partition(":")
            units.append(Unit("", kind, settings={"brigade": number, "grade": grade or "line"}))
    return units


def test_a_piece_fits_the_entry_that_allows_its_choices_whatever_its_brigade(ours):
    fitted = [ours.entry_for(unit) for unit in army("foot foot:raw | foot:guard foot:veteran guns")]
    assert [entry and entry.label for entry in fitted] == ["Line", "Line", "Guards", None, None]


@pytest.mark.parametrize(
    ("budget", "line", "guards"),
    [(20, (0, 1), (0, 1)), (90, (1, 5), (0, 1)), (100, (2, 5), (0, 1)), (250, (5, 13), (0, 1))],
)
def test_limits_grow_with_the_budget_unless_the_entry_is_unique(ours, budget, line, guards):
    assert (ours.limits(ours.entries[1], budget), ours.limits(ours.entries[2], budget)) == (line, guards)


def test_a_new_piece_has_the_first_name_that_is_free(ours):
    line = ours.entries[1]
    buffs, blues = (replace(line.unit, name=name) for name in ("Buffs", "Blues"))
    assert [new_piece(line, units).name for units in ([], [buffs], [blues], [blues, buffs])] == [
        "Buffs",
        "Blues",
        "Buffs",
        "",
    ]


def test_a_choice_of_the_default_is_not_written():
    raw = with_choice(Unit("", "foot"), GRADE, "raw")
    assert (raw.settings, with_choice(raw, GRADE, "line").settings) == ({"grade": "raw"}, {})


@pytest.mark.parametrize(
    "picture",
    ["colonel foot foot mine", "colonel foot foot picket foot:guard | colonel horse horse"],
)
def test_a_legal_army_has_no_faults(ours, picture):
    assert faults(RECRUITER, ours, army(picture), 100) == []


@pytest.mark.parametrize(
    ("picture", "words", "piece", "body"),
    [
        ("colonel foot foot foot | colonel foot foot | colonel horse horse horse", "10 points over", None, None),
        ("colonel foot horse", "Line: an army of 100 points needs at least 2, and this has 1. Add 1.", None, None),
        ("colonel foot foot foot:guard foot:guard", "may have 1, and this has 2. Remove 1.", None, None),
        ("colonel foot foot guns", "this list has no guns", 3, None),
        ("colonel foot foot horse:raw", 'does not allow "Grade: raw". Make it line.', 3, None),
        ("colonel foot foot | horse horse", "Brigade 2 has no colonel", None, 2),
        ("colonel foot foot colonel", "Brigade 1 has 2 colonels", 3, 1),
        ("colonel foot foot | colonel", "Brigade 2 has a colonel but no units", 3, 2),
        ("colonel foot foot | colonel horse", "Brigade 2 needs at least 2 units", None, 2),
        ("colonel foot foot | colonel horse picket", "at least 2 units besides its picket", None, 2),
        ("colonel foot foot foot horse horse", "Brigade 1 has 5 units, and may have 4", None, 1),
        ("colonel foot foot picket picket", "only 1 unit in 3 may be of this sort, not 2 in 4", None, None),
    ],
)
def test_each_fault_is_told_once_with_what_it_concerns(ours, picture, words, piece, body):
    (fault,) = faults(RECRUITER, ours, army(picture), 100)
    assert words in fault.message
    assert (fault.piece, fault.body) == (piece, body)


def test_one_leader_and_one_unit_are_an_army_and_neither_will_do_alone():
    unbrigaded = replace(RECRUITER, organisation=None)
    assert faults(RECRUITER, ANY_TROOPS, army("colonel horse"), 20) == []
    assert "no fighting unit" in faults(unbrigaded, ANY_TROOPS, army("colonel"), 20)[0].message
    assert "has no colonel" in faults(unbrigaded, ANY_TROOPS, army("horse"), 20)[0].message


def test_brigades_may_grow_once_all_are_full_up_to_the_limit_on_pieces():
    def three_brigades_of(units):
        return faults(RECRUITER, ANY_TROOPS, army("|".join(["colonel" + " foot" * units] * 3)), 1999)

    assert three_brigades_of(32) == []
    assert [fault.message for fault in three_brigades_of(33)] == [
        "An army has at most 100 pieces, and this has 102. Remove 2."
    ]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("Ships: {kind: ship}", "no kind 'ship'"),
        ("Guns: {kind: guns, grade: raw}", "its grade cannot be 'raw'"),
        ("Recruits: {kind: foot, grade: [veteran, raw]}", "both Line and Recruits"),
    ],
)
def test_a_bad_list_is_refused(tmp_path, entry, words):
    with pytest.raises(ValueError, match=words):
        read(tmp_path, f"{ENTRIES}      {entry}\n")

"""The lessons of brigade orders and the skirmish, played with the very clicks that their words ask for."""

import re

import pytest

from tests.client.lesson_courses import take_the_course

# For each stage, the squares and the buttons that it names. A tuple is a drag.
CLICKS = {
    "brigade-orders": [
        ["brigadier in E6", "Engage"],
        ["E3"],
        ["E6", "Whole brigade"],
        ["E5"],
        ["End movement"],
        ["All fire"],
    ],
    "the-assault": [
        ["Next"],
        ["End orders"],
        [("F5", "F4")],
        ["End movement"],
        ["E5", "Hold fire"],
        ["F4", "E3"],
        ["brigadier in D6", "Assault"],
        ["E3"],
        ["E5", "E3"],
        ["Assault"],
        ["End movement"],
        ["Follow up"],
    ],
    "breaking-a-brigade": [
        ["Next"],
        ["End orders"],
        ["Fire"],
        ["H5", "E5"],
        ["End charges"],
        [("F7", "C6")],
        ["End movement"],
    ],
    "skirmish": [["E6"], ["Present"], ["Play cards", "One more die"], ["E3"], ["C6"], ["B5"]],
    "shock": [["Next"], ["Rally"], ["Rally"], ["E7"], ["E4"], ["Load"], ["I4"], ["E4"]],
    "fisticuffs": [
        ["Keep the cards"],
        ["Form up", "Fusil joins Gren"],
        ["E6"],
        ["Play cards", "Thin red line"],
        ["E4"],
        ["Charge", "E4"],
    ],
}

# What the words tell the learner has happened, by the number of the stage that says so.
CLAIMS = {
    "brigade-orders": {6: lambda state: [state.units[name].dps for name in ("Mil", "Lev", "33rd")] == [2, 1, 1]},
    "the-assault": {
        3: lambda state: state.units["33rd"].dps == 1,
        4: lambda state: state.units["Gren"].dps == 2,
        6: lambda state: (state.units["Gren"].dps, state.units["Va"].dps) == (0, 2),
        12: lambda state: len(state.fights) == 2,
    },
    "breaking-a-brigade": {
        7: lambda state: (
            state.outcome.winner == "attacker"
            and "routing" in state.units["7th"].marks
            and state.units["Loy"].fleeing
            and not state.units["Mil"].fleeing
        )
    },
    "skirmish": {6: lambda state: state.units["Mil"].shock and state.grid.names[state.units["Lt"].square] == "B5"},
    "shock": {
        1: lambda state: state.units["Fus"].shock == 3,
        8: lambda state: state.units["Con"].shock > state.units["Con"].men and state.forces["defender"].morale == 8,
    },
    "fisticuffs": {6: lambda state: state.outcome.winner == "attacker" and state.gone(state.units["Con"])},
}


def follow(player, words):
    """Make the click or the drag that some words of a lesson stand for."""
    player.wait()
    screen = player.screen
    if isinstance(words, tuple):
        player.drag(*words)
    elif words.startswith("brigadier in "):
        square = screen.chart.grid.named[words.split()[-1]]
        (general,) = (each for each in player.timeline.view.counters if each.token and each.square == square)
        player.click(player.piece(general.id))
    elif re.fullmatch(r"[A-Z]\d", words):
        player.click(words)
    elif screen.main_button().label.startswith(words):
        player.click("main")
    else:
        (button,) = (spot.name for spot in screen.frame.spots if spot.name.startswith(words))
        player.click(button)


def play_through(player, name):
    sitting = player.screen.sitting
    assert sitting.lesson.name == name
    for number, clicks in enumerate(CLICKS[name], 1):
        for words in clicks:
            assert all(each in sitting.stage.say for each in (words if isinstance(words, tuple) else [words]))
            follow(player, words)
        player.wait_for_computer()
        player.wait()
        assert sitting.number == number, sitting.stage.say
        if claim := CLAIMS[name].get(number):
            assert claim(sitting.battle.state), sitting.stage.say
    assert sitting.at_last_stage


@pytest.mark.parametrize("course", [list(CLICKS)[:3], list(CLICKS)[3:]], ids=lambda course: course[0])
def test_a_course_goes_as_its_words_say_and_each_lesson_leads_to_the_next(sit_down, course):
    take_the_course(sit_down(), course, play_through)

"""The lessons of Napoleonic battalions and of pike and shot, played with just the clicks that their words give."""

import pytest

from tests.client.lesson_courses import take_the_course

GOLD = ("main",)
CLICKS = {
    "napoleonic": [
        ("E7", "Whole chain"),
        ("E5",),
        ("I7", "I5"),
        ("All follow their brigades",),
        ("E5", "E3"),
        GOLD,
    ],
    "column-and-charge": [
        ("E7", "Whole chain"),
        ("Attack column",),
        GOLD,
        ("E7", "Whole chain"),
        ("E3",),
        ("All follow their brigades",),
    ],
    "horse-foot-and-guns": [("E6", "Square"), GOLD, GOLD, ("C6", "E2"), ("J4", "H4"), GOLD, GOLD, GOLD, GOLD],
    "pike-and-shot": [("E7", "E6"), ("E6", "E2"), GOLD, GOLD],
    "pikes-against-horse": [("B4", "Turn", "C4"), GOLD, ("C7", "C4"), GOLD],
    "horse-and-morale": [("J3", "G3"), GOLD, ("G6", "H3"), ("D6", "D5"), GOLD, GOLD],
}
# As each lesson's last words tell it: the strength of every unit that is left.
ENDINGS = {
    "napoleonic": {"5th": 2, "9th": 3, "29th": 3, "Fus": 0, "Gren": 3, "Res": 3},
    "column-and-charge": {"57th": 1, "72nd": 3, "Gren": 3, "Res": 3},
    "horse-foot-and-guns": {"28th": 2, "Guns": 2, "Drg": 3, "Cuir": 2},
    "pike-and-shot": {"Musk": 4, "Pike": 2},
    "pikes-against-horse": {"Foot": 6, "Pike": 4},
    "horse-and-morale": {"Cuir": 4, "Reit": 4, "Drag": 4},
}


def play_through(player, name):
    sitting = player.screen.sitting
    assert sitting.lesson.name == name
    for number, clicks in enumerate(CLICKS[name]):
        for where in clicks:
            assert ("gold button" if clicks == GOLD else where) in sitting.stage.say
            player.wait()
            player.click(where)
        player.wait_for_computer()
        player.wait()
        assert sitting.number == number + 1, sitting.stage.say
    assert sitting.at_last_stage
    strengths = {counter.id: counter.strength.left for counter in sitting.scene.view.counters if not counter.token}
    assert strengths == ENDINGS[name]


@pytest.mark.parametrize("course", [list(CLICKS)[:3], list(CLICKS)[3:]], ids=lambda course: course[0])
def test_a_course_is_played_as_its_words_say_and_each_lesson_leads_to_the_next(sit_down, course):
    take_the_course(sit_down(), course, play_through)


def test_a_first_lesson_that_was_done_in_the_last_release_is_still_done(sit_down, home):
    home.mkdir()
    (home / "progress.yaml").write_text("lessons: {napoleonic: 1, pike-and-shot: 1}\n")
    player = sit_down()
    player.click("Learn")
    for ruleset in ("napoleonic", "pike-and-shot"):
        assert [player.screen.done["lessons"][lesson.name] for lesson in player.screen.courses[ruleset]] == [1, 0, 0]

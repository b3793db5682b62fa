"""Each lesson's script agrees with the rules, whichever of its choices the learner takes."""

from itertools import chain, product, repeat

import pytest

from game import Battle
from game.files.practice import lessons

LONGEST_SPEECH = 330


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_a_lesson_can_be_followed(lesson):
    assert all(len(stage.say) <= LONGEST_SPEECH for stage in lesson.stages)
    assert not lesson.stages[-1].do, "the last stage sums up"
    for choices in product(*(stage.do or [None] for stage in lesson.stages)):
        dice = chain(lesson.dice, repeat(6))
        battle = Battle.start(lesson.scenario, dice=lambda sides, dice=dice: next(dice))
        for stage, choice in zip(lesson.stages, choices, strict=True):
            for side, action in [("attacker", choice)] * bool(choice) + [("defender", each) for each in stage.enemy]:
                assert battle.to_act == side, f"{action}, after: {stage.say}"
                battle.play(action)

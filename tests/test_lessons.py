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
            assert not battle.ruleset.machine.completion(battle.state), f"a move and its facing are one stage: {choice}"
            order = stage.order(choice, battle.ruleset.machine, battle.state) if choice else ()
            for side, actions in (("attacker", order), ("defender", stage.enemy)):
                for action in actions:
                    assert battle.to_act == side, f"{action}, after: {stage.say}"
                    battle.play(action)

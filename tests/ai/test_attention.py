"""In a large army a player weighs only a few pieces at each decision, and still leaves nothing undone."""

from random import Random

from benchmarks.turns import cut
from game.ai.attention import FEW, LAST_LOOKS, TAKEN_IN_AT_ONCE, Attention
from game.battle import Battle
from game.core.actions import END, Action
from game.core.machine import Question
from game.core.sides import ATTACKER
from game.custom import CustomBattle
from game.rulesets import DEFAULT

TABLETOP = Battle.start(cut("pike-and-shot", 11, 0), 1)


def play_step(merit_of, pieces, battle=TABLETOP, attention=None):
    """The pieces in the order in which they are moved, each once at most, and how many were weighed in all."""
    attention = attention or Attention()
    moved, weighed = [], []

    def weigh(actions):
        weighed.extend(action for action in actions if action != END)
        return [0 if action == END else merit_of(int(action.piece), moved) for action in actions]

    while True:
        actions = [Action("move", str(piece)) for piece in range(pieces) if piece not in moved]
        action = attention.best(battle.ruleset, battle.state, Question(ATTACKER, [*actions, END]), weigh)
        if action == END:
            return moved, len(weighed)
        moved.append(int(action.piece))


def test_a_large_army_moves_best_first_for_work_that_grows_as_it_does():
    moved, weighed = play_step(lambda piece, moved: piece - 49.5, 200)
    assert moved == list(range(199, 49, -1))
    assert weighed <= 200 * (1 + FEW + LAST_LOOKS)


def test_a_small_army_is_weighed_whole_at_every_decision():
    _, weighed = play_step(lambda piece, moved: 1, TAKEN_IN_AT_ONCE)
    assert weighed == sum(range(TAKEN_IN_AT_ONCE + 1))


def test_so_is_any_army_on_the_battleboard():
    battle = Battle.start(CustomBattle(DEFAULT, 1, "random").finished(), 1)
    _, weighed = play_step(lambda piece, moved: 1, 30, battle)
    assert weighed == sum(range(31))


def test_the_rear_rank_follows_once_the_front_rank_has_made_room():
    def merit_of(piece, moved):
        if piece < 20:
            return 1
        return 1 if piece < 40 and piece - 20 in moved else -1

    moved, _ = play_step(merit_of, 60)
    assert sorted(moved) == list(range(40))


def test_a_piece_is_not_moved_on_a_merit_that_it_has_lost():
    moved, _ = play_step(lambda piece, moved: -1 if moved and piece > 4 else 1 + piece, 40)
    assert moved == [39, 4, 3, 2, 1, 0]


def test_a_player_who_wavers_does_not_look_over_his_army_for_ever():
    random = Random(1)
    _, weighed = play_step(lambda piece, moved: random.random() - 0.98, 300)
    assert weighed <= 300 * (2 + LAST_LOOKS)


def test_a_step_that_is_played_over_again_is_played_as_fully():
    attention = Attention()
    for _ in range(LAST_LOOKS + 2):
        moved, _ = play_step(lambda piece, moved: -1 if piece < 20 else 1, 40, attention=attention)
        assert sorted(moved) == list(range(20, 40))

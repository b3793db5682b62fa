"""A battle that waits for its dice, and the loop that drives it, with no window."""

from queue import SimpleQueue
from threading import Thread

import pytest

from game import Battle, IllegalAction, computer
from game.core.actions import Action
from game.driving import ComputerSeat, Driver, PersonSeat, RealDice, seats_for
from tests.rulesets.asking import rolls, where
from tests.rulesets.battleboard.pictures import scenario

DUEL = "G fl . . . .\n. . f . . ."
"""The attack is one die, and the answer to it another. A hit on the foot then puts their leader at risk, on two."""
ATTACK = "fire G11 f12"
EACH_RULESET = ["dreux", "the-mill-road", "turnhout", "hubbardton", "barba-del-puerco"]


def duel(**options):
    return Battle.start(scenario(DUEL), seed=1, **options)


def story(battle):
    return [(record.side, record.action, record.events) for record in battle.records]


class Ear:
    def __init__(self):
        self.heard = []

    def played(self, record):
        self.heard.append(str(record.action))

    def undone(self):
        self.heard.append("undone")


def hotseat(battle, dice=None):
    person = PersonSeat()
    return person, Driver(battle, seats_for(battle.players, person, seed=0), Ear(), dice)


def test_an_action_is_recorded_only_when_its_last_roll_has_been_supplied():
    battle = duel()
    battle.begin(ATTACK)
    assert (battle.roll.side, battle.roll.dice) == ("attacker", (6,))
    battle.supply([4])
    assert (battle.roll.side, battle.unfinished.events[-1].dice) == ("defender", (4,))
    battle.supply([5])
    assert (battle.roll.dice, len(battle.records), where(battle, "f12")) == ((6, 6), 1, ["12"])
    battle.supply([6, 5])
    assert (battle.roll, battle.unfinished, str(battle.records[-1].action)) == (None, None, ATTACK)
    assert [roll.dice for roll in rolls(battle)] == [(4,), (5,), (6, 5)]
    assert where(battle, "G11", "f12", "l12") == ["11", None, None]


def test_an_action_that_rolls_nothing_is_finished_at_once():
    battle = Battle.start("dreux")
    battle.begin("move A1 43")
    assert (battle.roll, where(battle, "A1")) == (None, ["43"])
    with pytest.raises(ValueError, match="not waiting"):
        battle.supply([1])


def test_nothing_else_may_be_done_while_a_roll_is_awaited():
    battle = duel()
    battle.begin(ATTACK)
    waiting = battle.unfinished
    for attempt in (lambda: battle.play("concede"), lambda: battle.begin(ATTACK), battle.undo):
        with pytest.raises(IllegalAction):
            attempt()
    assert battle.unfinished is waiting and battle.legal_actions() == []


@pytest.mark.parametrize("dice", [[], [0], [7], [2.5], ["3"], [1, 1]])
def test_dice_that_the_roll_could_not_show_are_refused(dice):
    battle = duel()
    battle.begin(ATTACK)
    waiting = battle.unfinished
    with pytest.raises(ValueError, match=r"cannot show|number of dice"):
        battle.supply(dice)
    assert battle.unfinished is waiting


def test_a_throw_that_is_taken_back_leaves_no_trace():
    battle = duel()
    battle.begin(ATTACK)
    battle.supply([1])
    assert battle.take_back_throw() == (1,)
    with pytest.raises(ValueError, match="No dice"):
        battle.take_back_throw()
    battle.supply([6])
    battle.supply([6])
    missed = duel(dice=lambda sides: 6)
    missed.play(ATTACK)
    assert (story(battle), battle.pieces) == (story(missed), missed.pieces)


def test_withdrawing_copying_and_saving_all_leave_out_the_unfinished_action_and_its_dice(tmp_path):
    battle, expected = duel(), duel()
    expected.play(ATTACK)
    battle.begin(ATTACK)
    battle.supply(battle.throw())
    battle.save(tmp_path / "waiting.yaml")
    twins = [battle.copy(), Battle.load(tmp_path / "waiting.yaml")]
    battle.withdraw()
    for each in (battle, *twins):
        assert (each.roll, len(each.records), each.generator.rolled) == (None, 1, 0)
        each.play(ATTACK)
        assert story(each) == story(expected)


def test_a_function_that_fails_at_the_second_roll_leaves_play_undone():
    faces = [1]
    battle = duel(dice=lambda sides: faces.pop())
    with pytest.raises(IndexError):
        battle.play(ATTACK)
    assert (battle.roll, len(battle.records)) == (None, 1)
    assert ATTACK in map(str, battle.legal_actions())


@pytest.mark.parametrize("name", EACH_RULESET)
def test_a_driven_battle_is_the_battle_that_play_gives(name):
    played, driven = Battle.start(name, seed=3), Battle.start(name, seed=3)
    players = {side: computer("random", 5) for side in played.players}
    driver = Driver(driven, seats_for(dict.fromkeys(players, "random"), PersonSeat(), seed=5), Ear())
    while played.to_act and len(played.records) < 60:
        played.play(players[played.to_act].choose(played))
        assert driver.advance() is driven.records[-1]
    assert (story(driven), driven.generator) == (story(played), played.generator)


def test_two_computers_are_run_to_the_end_and_the_listener_hears_every_action():
    battle = duel()
    driver = Driver(battle, seats_for(dict.fromkeys(battle.players, "captain"), PersonSeat(), seed=1), Ear())
    driver.run()
    assert battle.outcome and driver.advance() is None
    assert driver.listener.heard == [str(record.action) for record in battle.records[1:]]


def test_a_person_is_waited_for_and_asked_again_after_an_illegal_order():
    person, driver = hotseat(Battle.start("dreux"))
    assert driver.advance() is None
    person.submit("move D1 33")
    with pytest.raises(IllegalAction, match="not yours"):
        driver.advance()
    assert driver.advance() is None
    person.submit("move A1 43")
    driver.run()
    driver.undo()
    assert driver.listener.heard == ["move A1 43", "undone"]


def test_a_computer_on_another_thread_is_asked_once_and_does_not_hold_up_the_loop():
    threads, errands = [], SimpleQueue()

    def on_a_thread(thought, deliver):
        threads.append(Thread(target=lambda: errands.put((deliver, thought()))))
        threads[-1].start()

    battle = duel()
    driver = Driver(battle, {"attacker": ComputerSeat(computer("captain", 1), on_a_thread)}, Ear())
    assert (driver.advance(), driver.advance(), len(threads)) == (None, None, 1)
    deliver, action = errands.get(timeout=60)
    deliver(action)
    assert driver.advance().action == action


def test_a_late_answer_to_an_earlier_decision_is_dropped():
    deliveries = []
    battle = Battle.start("dreux")
    seat = ComputerSeat(computer("random", 1), lambda thought, deliver: deliveries.append(deliver))
    seat.decide(battle)
    battle.play("move A1 43")
    seat.decide(battle)
    deliveries[0](Action.parse("move A1 43"))
    assert seat.decide(battle) is None


def test_real_dice_are_entered_and_taken_back_one_at_a_time():
    battle, dice = duel(), RealDice()
    person, driver = hotseat(battle, dice)

    def enter(*faces):
        for face in faces:
            dice.enter(battle, face)
            driver.advance()

    person.submit(ATTACK)
    assert driver.advance() is None and not dice.can_take_back(battle)
    enter(7, 4, 1, 2)
    assert (battle.unfinished.throws, dice.entered) == (((4,), (1,)), [2])
    dice.take_back(battle)
    dice.take_back(battle)
    assert (battle.unfinished.throws, dice.entered, driver.listener.heard) == (((4,),), [], [])
    enter(5, 6, 5)
    assert [roll.dice for roll in rolls(battle)] == [(4,), (5,), (6, 5)]
    assert (driver.listener.heard, battle.generator.rolled) == ([ATTACK], 0)

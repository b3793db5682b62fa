"""A scenario's aims in a player's words."""

from game.core.aims import Aim, Bring, Hold
from game.core.grid import FACINGS
from game.core.sides import ENEMY, SIDES, Side
from game.core.view import AimStanding
from game.core.words import as_opening, counted, listed, with_article
from game.tabletop import aims
from game.tabletop.state import AnyTabletop

MOST_NAMED = 3
"""Of more units or squares than this, the words give only the number. The board shows which they are."""


def army(state: AnyTabletop, side: Side) -> str:
    """What a side's army is called in the middle of a sentence, such as "the French"."""
    return with_article(state.scenario.armies[side].name)


def place(state: AnyTabletop, aim: Aim) -> str:
    """What an aim's squares are called: by the scenario's own name for them, or else by theirs on the board."""
    if aim.place:
        return aim.place
    if isinstance(aim, Bring) and aim.edge is not None:
        return f"the {FACINGS[aim.edge]} edge"
    if not 1 <= len(aim.squares) <= MOST_NAMED:
        return "the marked squares"
    return listed((state.grid.names[square] for square in aim.squares), "and" if isinstance(aim, Hold) else "or")


def _whom(state: AnyTabletop, aim: Bring) -> str:
    """The units that an aim is to bring."""
    if aim.needed < len(aim.units):
        return f"{aim.needed} of the {len(aim.units)} marked units"
    if not 1 <= len(aim.units) <= MOST_NAMED:
        return "all the marked units"
    return listed(with_article(state.called(name)) for name in aim.units)


def task(state: AnyTabletop, aim: Aim) -> str:
    """An aim as it would follow "must", such as "hold the bridge for 4 turns"."""
    if isinstance(aim, Hold):
        return f"hold {place(state, aim)} for {counted(aim.turns, 'turn')}"
    return f"bring {_whom(state, aim)} to {place(state, aim)}"


def in_sentences(state: AnyTabletop) -> str:
    """A sentence for each army that has aims, which says what they are."""
    sentences = []
    for side in SIDES:
        if tasks := [task(state, aim) for aim in state.scenario.armies[side].aims]:
            sentences.append(f"To win, {army(state, side)} must {listed(tasks, 'or')}.")
    return " ".join(sentences)


def _status(state: AnyTabletop, progress: aims.Progress) -> str:
    """How an aim stands, in a few words."""
    aim = progress.aim
    if progress.is_met:
        return "done"
    if progress.is_lost:
        return "too late" if isinstance(aim, Hold) else "too many lost"
    if isinstance(aim, Hold):
        now = "held" if aims.holds_all(state, progress.side, aim) else "not held"
        return f"{now}, {progress.done} of {counted(progress.needed, 'turn')}"
    if progress.needed > 1:
        return f"{progress.done} of {progress.needed} there"
    squares = [state.units[name].square for name in aims.on_their_way(state, aim) if name not in state.waiting]
    goal = aim.goal(state.grid)
    if not squares or not goal:
        return "yet to set out"
    offsets = (state.grid.offset(start, end) for start in squares for end in goal)
    steps = min(max(abs(across), abs(down)) for across, down in offsets)
    return f"{counted(steps, 'square')} to go" if steps else "there, if it stays"


def standings(state: AnyTabletop) -> tuple[AimStanding, ...]:
    """Every aim of both sides, and how it stands."""
    found = []
    for side in SIDES:
        for progress in aims.progress(state, side, turn_is_over=state.outcome is not None):
            aim = progress.aim
            found.append(
                AimStanding(
                    side=side,
                    kind="hold" if isinstance(aim, Hold) else "bring",
                    text=as_opening(task(state, aim)),
                    status=_status(state, progress),
                    done=progress.done,
                    needed=progress.needed,
                    squares=aim.goal(state.grid),
                    pieces=() if isinstance(aim, Hold) else aim.units,
                    edge=None if isinstance(aim, Hold) else aim.edge,
                )
            )
    return tuple(found)


def how_it_was_met(state: AnyTabletop, winner: Side) -> str:
    """The verdict on a battle that was won by meeting an aim."""
    aim = next((each.aim for each in aims.progress(state, winner) if each.is_met), None)
    victors = as_opening(army(state, winner))
    if isinstance(aim, Hold):
        return f"{victors} held {place(state, aim)} for {counted(aim.turns, 'turn')}."
    if isinstance(aim, Bring):
        return f"{victors} brought {_whom(state, aim)} to {place(state, aim)}."
    return f"{victors} did what had to be done."


def how_it_was_missed(state: AnyTabletop, winner: Side) -> str:
    """The verdict on a battle that was won by keeping the enemy from his aims."""
    loser = ENEMY[winner]
    tasks = listed((task(state, aim) for aim in state.scenario.armies[loser].aims), "or")
    return f"{as_opening(army(state, loser))} could not {tasks or 'do what had to be done'}."

"""Making a move or a charge, in earnest or as a trial for a preview (rules 8 and 10.1)."""

from collections.abc import Sequence

from game.core.events import Event
from game.core.grid import Facing, Square
from game.rulesets.skirmish import fisticuffs, formations, losses
from game.rulesets.skirmish.movement import Approach, Moves
from game.rulesets.skirmish.paces import RUN, RUNNING_SHOCK, Pace
from game.rulesets.skirmish.state import Battlefield, Formation
from game.rulesets.skirmish.units import PRESENTED, RODE, WALK, Group
from game.tabletop.tasks import Task


def go(
    state: Battlefield, unit: Group, squares: Sequence[Square], facing: Facing, kind: str, events: list[Event]
) -> None:
    """Take a group through those squares by its own choice, which loses it any aim that it has taken."""
    state.march(unit.unmarked(PRESENTED), list(squares), facing, kind, events)


def follow(state: Battlefield, moves: Moves, approach: Approach, gait: str, events: list[Event]) -> list[Task]:
    """Take the active groups all the way along an approach, at that gait. Gives the tasks that this sets off.

    If a formation comes apart in a charge, the group that strikes the enemy becomes the active one.
    """
    marches = moves.marches(approach.route)
    kind = "move"
    if approach.charge_facing is not None:
        kind = "charge"
        marches[0] = marches[0]._replace(facing=approach.charge_facing)
    with formations.telling_of_leavers(state, events):
        passed_through = losses.pass_through(state, [each for march in marches for each in march.squares], moves.own)
    for unit, squares, facing in marches:
        moving = unit.with_gait(gait)
        go(state, moving if gait == WALK else moving.marked(RODE), squares, facing, kind, events)
    if moves.shape:
        kept = Formation(moves.shape, tuple(march.group.id for march in marches))
        with formations.telling_of_leavers(state, events):
            formations.replace(state, moves.unit, *([] if passed_through else formations.holding(state, kept)))
    if approach.striker and approach.striker not in state.formation(moves.unit).members:
        state.activation = state.acting._replace(unit=approach.striker)
    return losses.take_points(state, moves.unit.side, events)


def advance(state: Battlefield, moves: Moves, approach: Approach, pace: Pace, events: list[Event]) -> list[Task]:
    """As `follow`, at a pace. A run shocks each group at once, and so before any fisticuffs."""
    following = follow(state, moves, approach, pace.gait, events)
    if pace.name == RUN:
        for unit in moves.groups:
            losses.shake(state, state.change(state.units[unit.id], "ran", events), RUNNING_SHOCK, events)
    return following


def onset(moves: Moves, charge: Approach, pace: Pace) -> Battlefield:
    """A copy of the state as the fisticuffs would begin, if a charge arrived at that pace and nobody evaded."""
    trial = moves.state.copy()
    advance(trial, moves, charge, pace, [])
    fisticuffs.begin(trial, trial.units[trial.acting.unit])
    return trial

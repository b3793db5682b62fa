"""Every change that a player can see in the view has an event that the log tells, and that is of a sort to cause it."""

from game.core.events import Began, Ended, Moved, Removed, kind_name
from game.core.sides import SIDES

PASSING = {"done", "chosen", "pinned"}
"""What a counter shows of the step under way or of its neighbours, and not of anything that has befallen it."""
CAUSES = {
    "facing": {"faced", "arrive"},
    "formation": {"formed", "unformed", "limber", "unlimber", "losses", "light-horse"},
    "body": {"formed", "unformed"},
    "strength": {
        "losses",
        "casualties",
        "killed",
        "shocked",
        "rallied",
        "rested",
        "rally",
        "merged",
        "demoted",
        "succeed",
    },
    "badge": {"wound", "demoted", "recover", "succeed", "light-horse", "pursuit"},
    "hit": {"attack", "return", "pursuit"},
    "art": {"light-horse", "limber", "unlimber"},
    "label": {"light-horse"},
    "token": {"light-horse"},
    "arm": {"light-horse"},
    "name": {"succeed"},
}
"""For each thing that a counter shows, the kinds of event about that piece which can change it."""
MOVES = {"move", "charge", "shift", "withdraw", "retire", "thrown", "evade", "flee", "march"}
LOADING = {"loaded", "half_loaded", "volley", "fired", "draw", "broken"}
MARKS = {
    "shaken": {"shaken", "rally"},
    "disordered": {"disordered", "reordered"},
    "retreating": {"retreating", "routing", "rallied"},
    "routing": {"routing", "rallied"},
    "broken": {"broken", "brigade"},
    "loaded": LOADING | MOVES | {"presented", "blows", "faced", "formed"},
    "presented": LOADING | MOVES | {"presented", "blows", "faced", "formed"},
    "unloaded": LOADING,
    "half_loaded": LOADING,
    "uncontrolled": {"uncontrolled", "obey"} | MOVES,
    "canter": MOVES | {"slowed", "blows"},
    "gallop": MOVES | {"slowed", "blows"},
    "bayonets": {"fix", "unfix"},
    "petard": {"petard_tried"},
}
"""For each mark, the kinds of event that can put it on or take it off. A move spoils a presented volley."""
COMRADES = {"formed", "unformed", "loaded", "half_loaded", "presented", "obey", "volley", "blows", "march", "merged"}
"""The kinds of event that name one group, and befall all that stand with it."""


class Changes:
    """One action, with the views before and after it and the events that the log tells of it."""

    def __init__(self, battle, before, after):
        record, display = battle.records[-1], battle.ruleset.display
        self.states = battle.records[-2].state, record.state
        self.events = record.events
        self.told = [event for event in record.events if display.narrate(record.state, event)]
        self.before, self.after = before, after
        self.counters = [{counter.id: counter for counter in view.counters} for view in (before, after)]
        self.sides = {piece.id: piece.side for piece in battle.pieces}

    def kinds(self, side=None):
        """The kinds of all the told events, or of those about one side."""
        events = [event for event in self.told if not isinstance(event, Began | Ended)]
        return {kind_name(each.kind) for each in events if side in (None, self.sides.get(each.piece) or each.side)}

    def kinds_about(self, name):
        found = set()
        for event in self.told:
            if isinstance(event, Began | Ended):
                continue
            kind = kind_name(event.kind)
            is_named = name in (event.piece, getattr(event, "target", ""))
            is_shared = kind in COMRADES and self.stand_together(name, event)
            is_a_lull = kind == "draw" and event.kind.card == "end_of_chapter"
            is_its_brigade = kind == "brigade" and self.brigade(event.piece) == self.brigade(name)
            if is_named or is_shared or is_a_lull or is_its_brigade:
                found.add(kind)
        return found

    def brigade(self, name):
        piece = self.states[0].piece(name)
        return piece.side, getattr(piece, "brigade", None)

    def stand_together(self, name, event):
        if kind_name(event.kind) in ("merged", "blows"):
            return self.sides[name] == self.sides[event.piece]
        bodies = [(each.get(name), each.get(event.piece)) for each in self.counters]
        return any(one and other and one.body and one.body == other.body for one, other in bodies)

    def unexplained(self):
        for name in {**self.counters[0], **self.counters[1]}:
            yield from (f"{name}: {change}" for change in self.of_a_piece(name))
        yield from self.of_the_field()

    def of_a_piece(self, name):
        was, now = (counters.get(name) for counters in self.counters)
        if now is None:
            was_removed = any(isinstance(event, Removed) and event.piece == name for event in self.told)
            if was.square is not None and not was_removed and "mine_tried" not in self.kinds_about(name):
                yield "gone"
            return
        if now.square != (was and was.square) and not self.was_told_to_go(name, now.square):
            yield "square"
        if was is None or was.square is None:
            return
        kinds = self.kinds_about(name) | {event.kind for event in self.told if isinstance(event, Began)}
        # The name of a formation is only that of one of its groups.
        was, now = was._replace(body=bool(was.body)), now._replace(body=bool(now.body))
        for field in set(now._fields) - PASSING - {"square", "marks"}:
            if getattr(was, field) != getattr(now, field) and not kinds & CAUSES.get(field, set()):
                yield f"{field} from {getattr(was, field)} to {getattr(now, field)}"
        for mark in (set(was.marks) ^ set(now.marks)) - {"engaged"}:
            if not kinds & MARKS[mark]:
                yield f"mark {mark}"

    def was_told_to_go(self, name, square):
        """Whether its last move ends in that square, and is told or is made with a piece whose move is."""
        moves = [event for event in self.events if isinstance(event, Moved) and event.piece == name]
        if not moves or self.after.ground.grid.named[moves[-1].squares[-1]] != square:
            return False
        return any(isinstance(event, Moved) and event.squares == moves[-1].squares for event in self.told)

    def of_the_field(self):
        before, after, kinds = self.before, self.after, self.kinds()
        names = after.ground.grid.names
        for square, side in set(after.flags) - set(before.flags):
            taken = [event for event in self.told if event.kind == "objective" and event.squares == (names[square],)]
            if not taken or self.sides[taken[-1].piece] != side:
                yield f"the objective in {names[square]}"
        if before.ground != after.ground and not kinds & {"bridge", "dig", "breach", "petard_tried"}:
            yield "the ground"
        if before.turn != after.turn and not any(isinstance(event, Began) for event in self.told):
            yield "the turn"
        if bool(before.verdict) != bool(after.verdict) and not any(isinstance(event, Ended) for event in self.told):
            yield "the end"
        if [aim.done for aim in before.aims] != [aim.done for aim in after.aims] and not kinds & {"held", "safe"}:
            yield "an aim"
        yield from self.of_the_melees()
        for side in SIDES:
            yield from (f"{side}: {change}" for change in self.of_an_army(side))

    def of_the_melees(self):
        was, now = (set(getattr(state, "fights", ())) for state in self.states)
        for charger, target in now - was:
            if not (self.kinds_about(charger) | self.kinds_about(target)) & {"contact", "press"}:
                yield f"{charger} began to fight {target}"
        for pair in was - now if not self.after.verdict else ():
            partings = [
                each
                for each in self.told
                if isinstance(each, Moved | Removed) or each.kind in ("retreating", "routing")
            ]
            if not any(event.piece in pair for event in partings) and not self.kinds() & {"blows", "answer"}:
                yield f"{pair} ceased to fight"

    def of_an_army(self, side):
        kinds = self.kinds(side)
        was, now = self.states
        has_lost = any(isinstance(event, Removed) and self.sides[event.piece] == side for event in self.told)
        if self.before.tallies[side].lost != self.after.tallies[side].lost and not (
            has_lost or kinds & {"brigade", "setback"}
        ):
            yield "its losses"
        if hasattr(now, "broken"):
            newly = [brigade for brigade in now.broken - was.broken if brigade.side == side]
            told = [self.brigade(event.piece) for event in self.told if event.kind == "brigade"]
            yield from (f"brigade {each.number} broke" for each in newly if each not in told)
        if hasattr(now, "forces"):
            if was.forces[side].morale != now.forces[side].morale and "setback" not in kinds:
                yield "its morale"
            if was.hand(side) != now.hand(side) and not kinds & {"draw", "played", "discarded", "setback"}:
                yield "its cards"
        for name, order in getattr(now, "orders", {}).items():
            is_told = self.kinds_about(name) & {"new_order", "deployed"}  # an order to hold follows its brigadier
            if self.sides[name] == side and order != was.orders.get(name) and not is_told:
                yield f"the order of {name}"

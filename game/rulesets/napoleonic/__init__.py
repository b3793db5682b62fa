"""Napoleonic battalions, at six inches to the square. Rule numbers are those of docs/tabletop.md and napoleonic.md."""

from game.core.ruleset import ActionScorer, Display, Ruleset, StateCodec, Tactics
from game.rulesets.napoleonic import position, setup
from game.rulesets.napoleonic.display import book, cards, log, overview, previews
from game.rulesets.napoleonic.state import TURNS
from game.rulesets.napoleonic.steps import MACHINE
from game.rulesets.napoleonic.tactics import features, merits
from game.rulesets.napoleonic.terrain import GRID, TERRAIN_RULES
from game.rulesets.napoleonic.units import SETTINGS
from game.tabletop.mustering import schema
from game.tabletop.position import pieces

NAPOLEONIC = Ruleset(
    name="napoleonic",
    title="Napoleonic battalions",
    schema=schema(GRID, TERRAIN_RULES, setup.UNIT_OPTIONS, SETTINGS, (TURNS,), setup.flaws),
    umpire=None,
    begin=setup.begin,
    machine=MACHINE,
    codec=StateCodec(position.write, position.reader, position.impossibilities, pieces),
    display=Display(
        view=overview.view,
        details=cards.card,
        offer=previews.offer,
        preview=previews.preview,
        attempt=previews.attempt,
        caution=previews.caution,
        threatened=overview.threatened,
        narrate=log.CHRONICLE.narrate,
        retouch=log.CHRONICLE.retouch,
        book=("tabletop.md", "napoleonic.md"),
        tables=book.tables,
        step_rule=book.step_rule,
        modifier_rule=book.modifier_rule,
    ),
    tactics=Tactics(merits.greedy, ActionScorer(merits.farsighted, features.stakes, features.read, features.WEIGHTS)),
)

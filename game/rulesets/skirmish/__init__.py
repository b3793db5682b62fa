"""A musket skirmish, at three inches to the square. Rule numbers are those of docs/tabletop.md and skirmish.md."""

from game.core.ruleset import ActionScorer, Display, Ruleset, StateCodec, Tactics
from game.rulesets.skirmish import position, setup
from game.rulesets.skirmish.display import book, log, offers, overview, previews
from game.rulesets.skirmish.display.cards import card
from game.rulesets.skirmish.state import MORALES, TURNS
from game.rulesets.skirmish.steps import MACHINE
from game.rulesets.skirmish.tactics import features, merits
from game.rulesets.skirmish.terrain import GRID, TERRAIN_RULES
from game.rulesets.skirmish.units import SETTINGS
from game.tabletop.mustering import schema
from game.tabletop.position import pieces

SKIRMISH = Ruleset(
    name="skirmish",
    title="Musket skirmish",
    schema=schema(
        GRID, TERRAIN_RULES, setup.UNIT_OPTIONS, SETTINGS, (TURNS, *MORALES.values()), setup.flaws, deploys=True
    ),
    umpire=None,
    begin=setup.begin,
    machine=MACHINE,
    codec=StateCodec(position.write, position.reader, position.impossibilities, pieces),
    display=Display(
        view=overview.view,
        details=card,
        offer=offers.offer,
        preview=previews.preview,
        attempt=offers.attempt,
        caution=offers.caution,
        threatened=overview.threatened,
        narrate=log.narrate,
        retouch=log.retouch,
        book=("tabletop.md", "skirmish.md"),
        tables=book.tables,
        step_rule=book.step_rule,
        modifier_rule=book.modifier_rule,
    ),
    tactics=Tactics(merits.greedy, ActionScorer(merits.farsighted, features.stakes, features.read, features.WEIGHTS)),
)

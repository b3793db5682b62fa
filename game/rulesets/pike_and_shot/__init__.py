"""Pike and shot, at 4 to the square. Rule numbers are those of docs/tabletop.md and pike-and-shot.md."""

from game.core.ruleset import ActionScorer, Display, Ruleset, StateCodec, Tactics
from game.rulesets.pike_and_shot import position, setup
from game.rulesets.pike_and_shot.display import book, cards, log, overview, previews
from game.rulesets.pike_and_shot.state import TURNS
from game.rulesets.pike_and_shot.steps import MACHINE
from game.rulesets.pike_and_shot.tactics import features, merits
from game.rulesets.pike_and_shot.terrain import GRID, TERRAIN_RULES
from game.rulesets.pike_and_shot.units import SETTINGS
from game.tabletop.mustering import schema
from game.tabletop.position import pieces

PIKE_AND_SHOT = Ruleset(
    name="pike-and-shot",
    title="Pike and shot",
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
        book=("tabletop.md", "pike-and-shot.md"),
        tables=book.tables,
        step_rule=book.step_rule,
        modifier_rule=book.modifier_rule,
    ),
    tactics=Tactics(merits.greedy, ActionScorer(merits.farsighted, features.stakes, features.read, features.WEIGHTS)),
)

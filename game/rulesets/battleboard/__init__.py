"""The battleboard: 16th-century armies on six squares by six. Rule numbers are those of docs/rules.md."""

from game.core.ruleset import Display, Ruleset, ScenarioSchema, StateCodec, Tactics, Umpire
from game.rulesets.battleboard import position, recruiting, setup
from game.rulesets.battleboard.display import book, cards, log, overview, previews
from game.rulesets.battleboard.marshal import MARSHAL, RATINGS
from game.rulesets.battleboard.pieces import LEADER_VALUE, TRAIT
from game.rulesets.battleboard.state import OPTIONS
from game.rulesets.battleboard.steps import MACHINE
from game.rulesets.battleboard.survey import RECIPES
from game.rulesets.battleboard.tactics.merits import merits
from game.rulesets.battleboard.terrain import GRID, LINES, TERRAINS

BATTLEBOARD = Ruleset(
    name="battleboard",
    title="The battleboard",
    schema=ScenarioSchema(
        grid=GRID,
        sides=range(GRID.columns, GRID.columns + 1),
        terrains=tuple(TERRAINS),
        lines=tuple(LINES),
        area="fortified",
        recipes=RECIPES,
        unit_options=recruiting.UNIT_OPTIONS,
        unit_settings=(LEADER_VALUE, TRAIT),
        options=OPTIONS,
        flaws=setup.flaws,
        deploys=True,
    ),
    umpire=Umpire(
        points=recruiting.POINTS,
        gift="earthworks",
        survey=setup.survey,
        terms=recruiting.terms,
        sensible_army=recruiting.sensible_army,
        commission=recruiting.commission,
        scouting=recruiting.scouting,
    ),
    begin=setup.begin,
    machine=MACHINE,
    codec=StateCodec(position.write, position.reader, position.impossibilities, position.pieces),
    display=Display(
        view=overview.view,
        details=cards.card,
        offer=previews.offer,
        preview=previews.preview,
        attempt=previews.attempt,
        caution=previews.caution,
        threatened=overview.threatened,
        narrate=log.narrate,
        retouch=overview.retouch,
        book=("rules.md",),
        tables=book.tables,
        step_rule=book.step_rule,
        modifier_rule=book.modifier_rule,
    ),
    tactics=Tactics(merits, MARSHAL, RATINGS),
)

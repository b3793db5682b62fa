"""The battleboard: 16th-century armies on six squares by six. Rule numbers are those of docs/rules.md."""

from game.core.codec import Piece, StateCodec
from game.core.grid import OFF, squares_in
from game.core.ruleset import Display, Ruleset, ScenarioSchema, Tactics
from game.core.scenario import Scenario
from game.core.umpire import USUAL_SIZE, BattleSize, Surveyor, Umpire
from game.rulesets.battleboard import deployment, recruiting, setup
from game.rulesets.battleboard.display import book, details, log, logbook, pointing, position_view
from game.rulesets.battleboard.display.keypad import KEYPAD
from game.rulesets.battleboard.impossibilities import impossibilities, malformations
from game.rulesets.battleboard.marshal import MARSHAL, RATINGS
from game.rulesets.battleboard.pieces import LEADER_VALUE, TRAIT
from game.rulesets.battleboard.state import OPTIONS, Board
from game.rulesets.battleboard.steps import MACHINE
from game.rulesets.battleboard.survey import RECIPES
from game.rulesets.battleboard.tactics.merits import merits
from game.rulesets.battleboard.terrain import GRID, LINES, TERRAINS


def _pieces_for_scripts(board: Board) -> list[Piece]:
    """Every piece as a script sees it: with the names of its kind and of its square, if it is on the board."""
    return [
        Piece(
            id=piece.id,
            side=piece.side,
            kind=piece.kind.name,
            square=None if piece.square == OFF else GRID.names[piece.square],
            name=piece.name,
        )
        for piece in board.pieces.values()
    ]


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
        cautions=setup.cautions,
    ),
    umpire=Umpire(
        surveyor=Surveyor(
            sizes={USUAL_SIZE: BattleSize("Six by six", GRID, recruiting.POINTS)},
            survey=setup.survey,
            terms=recruiting.terms,
            gift="earthworks",
        ),
        recruiter=recruiting.RECRUITER,
        scouting=recruiting.scouting,
        freed=Scenario.undeployed,
        zone=lambda scenario, side: frozenset(squares_in(deployment.zone(Board(scenario), side))),
    ),
    begin=setup.begin,
    machine=MACHINE,
    codec=StateCodec(
        opening=Board,
        variants=(),
        unsound=setup.unmanned,
        malformations=malformations,
        impossibilities=impossibilities,
        pieces=_pieces_for_scripts,
    ),
    display=Display(
        view=position_view.view,
        details=details.details,
        offer=MACHINE.offer,
        preview=MACHINE.preview,
        attempt=pointing.attempt,
        caution=MACHINE.caution,
        threatened=position_view.threatened,
        narrate=log.narrate,
        logbook=logbook,
        retouch=position_view.retouch,
        book=("rules.md",),
        tables=book.tables,
        keypad=KEYPAD,
        step_rule=MACHINE.rule,
    ),
    tactics=Tactics(merits, MARSHAL, RATINGS),
)

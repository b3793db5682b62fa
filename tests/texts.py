"""Every text but the log's that a ruleset gives the window at a decision."""

from game.core.view import unstyled
from tests.tabletop.random_play import by_verb


def texts(battle, random, effort=3):
    """Pairs of a sort of text and a text. Of actions, pieces and squares there is a sample, as large as `effort`."""
    display, state = battle.ruleset.display, battle.state
    yield from _of_view(display.view(state))
    if battle.outcome:
        return
    decision = battle.ruleset.machine.decision(state)
    yield "prompt", " ".join(decision.prompt(state))
    yield "caution", display.caution(state)
    for actions in by_verb(battle.legal_actions()).values():
        for action in _some(actions, effort, random):
            offer = display.offer(state, action)
            for text in (offer.label, offer.short_label, offer.caption, offer.variant):
                yield "offer", text
            yield from _of_preview(display.preview(state, action))
    for piece in _some(battle.pieces, effort, random):
        yield from _of_details(display.details(state, piece.id))
    yield from _refusals(battle, random, effort)


def _some(things, count, random):
    return random.sample(things, min(count, len(things)))


def _of_view(view):
    yield "aim", view.aim
    yield "verdict", view.verdict
    for standing in view.aims:
        yield "aim", f"{standing.text}: {standing.status}"
    for notice in view.notices:
        yield "notice", " ".join([notice.label, notice.text, *(chip.text for chip in notice.chips)])
    for plan in view.plans:
        yield "plan", plan.label


def _of_preview(preview):
    yield "caption", preview.caption
    for label, text in preview.facts:
        yield "fact", f"{label}: {text}"
    prospects = preview.prospects
    if odds := preview.odds:
        prospects += odds.also
        yield "odds", f"{odds.title}. {odds.needed}"
        yield "parties", unstyled(odds.parties)
        for item in odds.items:
            yield "item", item.label
    for prospect in prospects:
        yield "prospect", prospect.label


def _of_details(details):
    yield "status", details.status
    yield "notes", details.notes
    yield "prompt", " ".join(details.prompt or ())
    for label, text in (*details.stats, *details.facts):
        yield "detail", f"{label}: {text}"
    for _, name, role in details.company:
        yield "detail", f"{name}: {role}"


def _refusals(battle, random, effort):
    """What is said when a piece is sent to a square: mostly an enemy's, or one beside a piece."""
    grid = battle.state.ground.grid
    standing = [piece for piece in battle.pieces if piece.square]
    taken = [grid.named[piece.square] for piece in standing]
    for piece in _some([piece for piece in standing if piece.side == battle.to_act], effort, random):
        beside = list(grid.neighbours[grid.named[piece.square]])
        for square in (*_some(taken, effort, random), *_some(beside, effort, random), random.choice(grid.squares)):
            refusal = battle.refusal(battle.ruleset.display.attempt(battle.state, piece.id, square))
            if refusal and not refusal.of_notation:
                yield "refusal", refusal.reason

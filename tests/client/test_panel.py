"""The one panel beside a large board."""

from random import Random

import pytest

from game import Battle
from game.core.actions import END
from game.core.events import Rolled
from tests.client.proofreading import Proof
from tests.files.samples import put
from tests.rulesets.battleboard import pictures as battleboard
from tests.rulesets.napoleonic import pictures as napoleonic


def boxes(player):
    return {spot.name: spot.box for spot in player.screen.frame.spots}


def chips(player):
    return {name.removeprefix("Chip ") for name in boxes(player) if name.startswith("Chip ")}


def host(folder, columns, rows, units):
    """A battle with so many units a side, in brigades of ten."""
    lines = ["title: A host", "ruleset: napoleonic", f"map: {{size: [{columns}, {rows}]}}"]
    for side, letter, first_row, step in (("attacker", "A", rows, -1), ("defender", "D", 1, 1)):
        lines += [f"{side}:", "  units:"]
        for number in range(units):
            where = f"at: {chr(65 + number % columns)}{first_row + step * (number // columns)}"
            lines.append(f"    - {{id: {letter}{number}, kind: line_infantry, {where}, brigade: {number // 10 + 1}}}")
            if number % 10 == 0:
                lines.append(f"    - {{id: {letter}c{number}, kind: commander, {where}, brigade: {number // 10 + 1}}}")
    return Battle.start(put(folder / "host.yaml", "\n".join(lines) + "\n"), seed=1)


@pytest.mark.parametrize(("size", "share", "square"), [((1600, 900), 0.69, 66), ((1024, 640), 0.75, 46)])
def test_the_map_has_most_of_the_window(sit_down, size, share, square):
    player = sit_down(Battle.start("maida", seed=1), size=size)
    chart, scale = player.screen.chart, player.app.scale
    assert chart.box.w * scale >= share * size[0] and round(chart.square_box(0).w * scale) >= square
    player.click("Close: Briefing")
    assert chips(player) == {piece.id for piece in player.battle.pieces}


def test_a_chip_lights_its_unit_and_a_click_selects_it_and_brings_it_into_sight(sit_down):
    player = sit_down(Battle.start("the-mill-road", seed=1))
    player.press("space")
    piece = next(piece for piece in player.battle.pieces if piece.side == "defender")
    camera, square = player.screen.camera, player.screen.chart.grid.named[piece.square]
    player.hover(f"Chip {piece.id}")
    assert player.screen.right_panel.noted_squares == (piece.square,)
    assert piece.name in Proof(player.app).words
    camera.zoom(4)
    camera.drag(-9999, -9999)
    assert not camera.chart.box.holds(camera.chart.square_box(square).centre)
    player.click(f"Chip {piece.id}")
    assert player.selection.selected == piece.id and camera.chart.box.holds(camera.chart.square_box(square).centre)


def test_nothing_but_the_log_moves_as_the_pointer_does(sit_down):
    player = sit_down(Battle.start("hubbardton", seed=1))
    player.press("space", "tab")

    def in_the_panel():
        spots = {name: box for name, box in boxes(player).items() if not name.startswith("log ")}
        return {name: box for name, box in spots.items() if box.x > player.screen.chart.box.right}

    before = in_the_panel()
    squares = Random(1).sample(player.screen.chart.grid.names, 3)
    for where in (*squares, *(piece.square for piece in player.battle.pieces[:3] if piece.square), *list(before)[::4]):
        player.hover(where)
        assert in_the_panel() == before


def test_the_card_keeps_its_name_and_numbers_while_an_order_is_previewed(sit_down):
    player = sit_down(napoleonic.start("I> . . . . . . . . i"))
    player.click("Close: Briefing", "A1")
    player.hover("C1")
    words = Proof(player.app).words
    assert "To C1" in words and "on two dice" in words
    assert "1st Line infantry" in words and all(label in words for label, _ in player.timeline.details("IA1").stats)


def test_the_card_opens_to_every_fact(sit_down):
    player = sit_down(napoleonic.start("I . . . . . . i"))
    player.click("A1")
    details = player.timeline.details("IA1")
    wanted = [details.notes, *(words for _, words in details.facts)]
    assert not any(words in Proof(player.app).words for words in wanted)
    player.press("i")
    assert all(words in Proof(player.app).words for words in wanted)


def test_the_briefing_is_there_at_the_start_and_afterwards_in_the_menu(sit_down):
    player = sit_down(Battle.start("the-mill-road", seed=1), size=(1600, 900))
    story = " ".join(player.battle.scenario.briefing.split())
    assert story in Proof(player.app).words
    player.click("Close: Briefing")
    assert story not in Proof(player.app).words
    player.click("Menu", "Briefing")
    assert story in Proof(player.app).words


def test_a_long_roster_scrolls_folds_and_follows_the_selection(sit_down, tmp_path):
    player = sit_down(host(tmp_path, 26, 26, 90))
    player.click("Close: Briefing")
    assert {"A0", "D0"} <= chips(player) and "A89" not in chips(player)
    player.controller.select("A89")
    assert not Proof(player.app).faults and "A89" in chips(player)
    attackers = len([chip for chip in chips(player) if chip.startswith("A")])
    player.click("Roster: defender")
    assert all(chip.startswith("A") for chip in chips(player)) and len(chips(player)) > attackers


def while_the_dice_roll(player, piece):
    """What the screen says of a piece as the first roll of an action is shown, and once it has all been."""
    player.wait(0.01)
    assert isinstance(player.timeline.playback.beats[0].events[0], Rolled)
    player.selection.selected = piece
    during = player.timeline.details(piece), Proof(player.app).words
    player.controller.skip()
    player.selection.selected = piece
    return during, (player.timeline.details(piece), Proof(player.app).words)


def test_neither_card_nor_roster_gives_away_a_result_while_the_dice_roll(sit_down):
    battle = napoleonic.play(napoleonic.skip_to(napoleonic.start("I> . i<:xx . . . i i"), "commanders"), "end")
    player = sit_down(battle, size=(1600, 900), animation="normal")
    napoleonic.load(battle, "444 111 66")
    player.controller.play(next(action for action in battle.legal_actions() if action.verb == "fire"))
    (before, during), (after, afterwards) = while_the_dice_roll(player, "iC1")
    assert (before.counter.strength.left, after.counter.strength.left) == (1, 0)
    assert "one unit from defeat" in afterwards.split("Defender")[1] and "1 more to break" in afterwards
    assert "2 more to break" in during and "2 more to break" not in afterwards


def test_nor_does_the_card_on_the_battleboard(sit_down):
    battle = battleboard.start("F . . . . F\nf . . . . f", dice=[1])
    player = sit_down(battleboard.play(battle, "fire F11 f21"), animation="normal")
    player.controller.play(END)
    (before, during), (after, afterwards) = while_the_dice_roll(player, "f21")
    assert before.status != after.status and after.status not in during and after.status in afterwards

"""A small battle with aims and arrivals."""

from tests.files.samples import put

CONVOY = """title: The convoy
ruleset: napoleonic
map: {size: [10, 8]}
attacker:
  name: Escort
  aims:
    - {bring: [Van, Rear], to: B7, place: the inn}
  units:
    - {id: Van, kind: line_infantry, at: B8}
    - {id: Rear, kind: line_infantry, at: D8}
    - {id: Late, kind: line_infantry, at: D8, arrives: 3}
    - {id: Next, kind: line_infantry, at: G8, arrives: 2}
    - {id: Col, kind: commander, at: C8}
defender:
  name: Raiders
  aims:
    - {hold: J1, turns: 3, place: the mill}
  units:
    - {id: Foe, kind: line_infantry, at: J1}
    - {id: Gen, kind: commander, at: I1}
"""


def convoy(folder):
    return put(folder / "convoy.yaml", CONVOY)

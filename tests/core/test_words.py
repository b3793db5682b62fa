import pytest

from game.core.words import percent


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, "0%"), (1 / 1296, "1%"), (5 / 12, "42%"), (1295 / 1296, "99%"), (1 - 1e-15, "100%")]
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, shown):
    assert percent(chance) == shown

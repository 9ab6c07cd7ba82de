import pytest

from tests.support.games.procedures import typed
from wending.content.procedure.contradictions import contradictions
from wending.content.procedure.reading import Misshapen


def test_a_misspelt_preset_is_named_and_one_in_capitals_is_taken():
    with pytest.raises(Misshapen, match=r"one of 5e, .* Did you mean cairn\?") as refused:
        typed('based_on = "carin"')
    assert refused.value.faults[0].path == ("based_on",)
    assert typed('based_on = "BX"').based_on == "bx"


@pytest.mark.parametrize(
    ("supply", "path"),
    [
        ('kind = "usage_die", full = 6, per_day = 11', ("per_day",)),
        ('kind = "usage_die", full = 6, per_animal = 11', ("per_animal",)),
        ('short = [{ grace_days = 2, effects = { do = "harm" } }, { effects = { do = "harm" } }]', ("short", 1, "had")),
    ],
)
def test_what_a_supply_would_never_do_in_play_is_refused(supply, path):
    found = contradictions(typed(f'supplies = [{{ name = "Oil", {supply} }}]'))
    assert [fault.path for fault in found] == [("supplies", 0, *path)]

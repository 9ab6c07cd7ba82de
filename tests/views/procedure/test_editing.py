"""Editing a procedure through the blanks of its page."""

from contextlib import suppress

import pytest
from msgspec.structs import replace

from tests.support.games.procedures import Editor, kinds_of_piece, lines_in, typed
from wending.content.procedure.changes import Change
from wending.content.procedure.effects import Gain, Meet, Veer
from wending.content.procedure.paths import pieces_in, plain_data
from wending.content.procedure.references import names_of
from wending.content.procedure.values import Piece
from wending.game.kept import called
from wending.game.presets import presets
from wending.views.procedure.chapters import chapters
from wending.views.procedure.draft import name_blank
from wending.views.procedure.shapes import BlankEdit
from wending.views.procedure.spot import Form, Mistyped


def test_a_number_is_taken_as_it_is_typed():
    form = Editor("bx")
    assert not form.page.changed
    form.set("Travel", "A day's travel", " 18 ")
    form.set("Travel", "swamp", "½")
    form.set("Travel", "jungle", "7.5")
    travel = form.procedure.travel
    assert (travel.allowance, travel.cost["swamp"], travel.cost["jungle"], form.page.changed) == (18, "1/2", 7.5, True)


def test_text_that_is_no_number_stays_in_its_blank_and_out_of_the_procedure():
    form = Editor("bx")
    form.set("Travel", "Hours of travel", "eight")
    form.set("Travel", "A day's travel", "30")
    blank = form.blank("Travel", "Hours of travel")
    assert (blank.value, blank.faulty, form.procedure.travel.hours) == ("eight", True, 8)
    assert form.faults == ["This must be a whole number from 1 to 24, not “eight”."]
    form.set("Travel", "Hours of travel", "10")
    assert (form.faults, form.procedure.travel.hours) == ([], 10)


def test_a_blank_stays_while_it_passes_through_a_number_that_changes_nothing():
    form = Editor("5e2014")
    form.set("Heat", "Amount", "1")
    assert form.faults == ["1 changes nothing here."]
    form.set("Heat", "Amount", "1.5")
    assert called(form.procedure.switches, "Heat").changes == (Change(what="use", of=("Water",), times=1.5),)


def test_a_contradiction_is_shown_at_its_blank_which_is_unfolded():
    form = Editor("5e")
    form.set("Water", "Remove Water")
    assert form.faults == ["There is no supply called “Water”. There are: Rations."]
    assert [blank.words for blank in form.blanks("Foraging") if blank.faulty] == ["Water"]

    form = Editor(typed("travel.rest_every = 0\ntravel.forced_march.adds = -1"))
    [line] = [line for line in lines_in(form.page.chapters) if line.faults]
    assert (line.id, line.folded) == (form.page.faults[0].line, False)


@pytest.mark.parametrize("id", ["5e2014", "cairn"])
def test_renaming_a_thing_renames_whatever_refers_to_it(id):
    form = Editor(id)
    for sort in ("switch", "job", "roll", "supply", "condition"):
        for name in names_of(form.procedure, sort):
            form.set(name, f"Name of the {sort}", f"Our {name}")
    form.set("Sheets", "Name of the stat", "Grit", nth=2)
    assert form.faults == []
    assert form.draft.renamed.now("supply", "rations") == "Our Rations"


def test_renaming_a_position_follows_it_into_rolls_and_caps():
    form = Editor("5e2014")
    form.set("Pace", "Name of the position", "hasty", nth=2)
    form.set("Pace", "Name of the switch", "Gait")
    form.set("Gait", "Name of the position", "reckless", nth=2)
    assert called(form.procedure.rolls, "Foraging").unless == ("Gait: reckless",)
    assert form.draft.renamed.now("position", "fast", "Gait") == "reckless"


def test_a_name_that_is_taken_or_blank_muddles_nothing():
    form = Editor("5e")
    for name in ("rations", " "):
        form.set("Water", "Name of the supply", name)
        assert (len(form.faults), form.procedure) == (1, presets()["5e"])


def test_a_terrain_of_ones_own_gets_a_cell_in_every_table_and_can_be_renamed():
    form = Editor("bx")
    form.set("Travel", "Add a terrain")
    assert form.blank("Getting lost", "badlands").words == "2"
    form.set("Travel", "badlands", "15")
    form.set("Travel", "Your own terrain", "scree")
    assert (form.procedure.travel.cost["scree"], form.procedure.travel.counts_as) == (15, {"scree": "hills"})


def test_a_roll_keeps_its_effects_when_it_becomes_an_event_die():
    form = Editor("own")
    form.set("Encounter", "What it needs", "rows")
    form.set("Encounter", "Add an effect", "Veer off course", nth=1)
    roll = form.procedure.rolls[0]
    assert ([row.effects for row in roll.rows], roll.at_most, form.faults) == ([(Meet(),), (Veer(),)], None, [])


def test_a_slip_does_not_move_to_the_next_thing_when_its_own_is_removed():
    form = Editor("bx")
    form.set("Encounter", "hills", "two")
    form.set("Getting lost", "Remove Getting lost")
    assert form.faults == []


def test_every_starting_point_can_be_played_as_it_comes():
    form = Editor("own")
    for chapter in ("Switches", "Rolls", "Jobs", "Supplies", "Conditions"):
        menu = form.blanks(chapter)[0]
        for option in menu.options:
            form.set(chapter, menu.label, option.value)
            assert form.faults == [], option.value


def test_a_starting_point_uses_what_the_game_has_and_brings_what_it_lacks():
    form = Editor("bx")
    form.set("Rations", "Name of the supply", "Bread")
    form.set("Jobs", "Add a job", "Forager")
    roll = form.procedure.rolls[-1]
    assert (roll.name, roll.job, roll.then) == ("Foraging 2", "Forager 2", (Gain(supply="Bread", amount="1d6"),))
    assert (names_of(form.procedure, "supply"), names_of(form.procedure, "stat")[-1]) == (("Bread",), "Survival")


def changed_fields(old, new):
    if old is new:
        return
    if isinstance(old, Piece) and type(old) is type(new):
        for key in old.__struct_fields__:
            if getattr(old, key) != getattr(new, key):
                yield type(old), key
                yield from changed_fields(getattr(old, key), getattr(new, key))
    elif isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new):
        for pair in zip(old, new, strict=True):
            yield from changed_fields(*pair)


def test_every_field_of_the_shape_can_be_reached():
    editor = Editor(replace(presets()["cairn"], dungeon=presets()["bx"].dungeon))
    for option in editor.blank("Supply", "Add an effect").options:
        editor.set("Supply", "Add an effect", option.value)
    editor.set("Switches", "Add a switch", "A pace")
    editor.set("Supplies", "Add a supply", "Water")
    editor.set("Supply", "Add an effect", "Set a switch")
    reached = set()
    for procedure in (editor.procedure, presets()["5e"], presets()["5e2014"], presets()["pf2e"]):
        form = Form(procedure, {})
        blanks = [
            name_blank(form),
            *(each for line in lines_in(chapters(form)) for each in (*line.blanks, *line.buttons)),
        ]
        for blank in blanks:
            for value in [option.value for option in blank.options[:5]] or ["7"]:
                with suppress(Mistyped):
                    reached |= {
                        *changed_fields(procedure, form.writers[blank.id](BlankEdit(blank.id, value, (value,))))
                    }
    fields = {(kind, key) for kind in kinds_of_piece() for key in kind.__struct_fields__}
    missed = {f"{kind.__name__}.{key}" for kind, key in fields - reached}
    assert missed == {"Procedure.rulings", "Change.what"}, (
        "Only presets have rulings, and a change is added by its kind."
    )


def test_every_kind_of_effect_and_of_change_can_be_added():
    form = Editor("own")
    form.set("Switches", "Add a switch", "Something else")
    for box, label in (("Encounter", "Add an effect"), ("New switch", "Add a change")):
        for option in form.blank(box, label).options:
            form.set(box, label, option.value)
    added = [piece for _, piece in pieces_in(form.procedure)]
    shape = kinds_of_piece()
    assert {plain_data(each).get("do") for each in added} == {kind.tag for kind in shape.values()}
    assert {each.what for each in added if isinstance(each, Change)} == {*shape[Change].fields[0].type.values}

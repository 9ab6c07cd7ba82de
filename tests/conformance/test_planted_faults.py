"""The suite fails when it should."""

from dataclasses import replace
from fractions import Fraction

import pytest
from msgspec import structs

from tests.support.books import tides
from tests.support.specs import moor
from wending.app.amending.recorded_answers import RecordedAnswers
from wending.conformance import Broken, Twin
from wending.conformance.promises import amending, at_home, displays, durability, previews, split_groups, sums, twins
from wending.conformance.suite import holds
from wending.conformance.suite_game import SuiteGame
from wending.dice.readings import AnyOne
from wending.engine.model.calendar import FIRST_MORNING
from wending.engine.model.citation import Why
from wending.engine.model.world import World
from wending.engine.rules.action import Action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Entered
from wending.engine.rules.offers import offer
from wending.engine.rules.questions import Check
from wending.engine.rules.scene import Display, Scene
from wending.engine.rules.table import Reaction
from wending.journal.history import History
from wending.play.groups import maps_at_home
from wending.procedures.travel.itinerary import HALT
from wending.views.bulletins.alerts import Alert
from wending.views.drawing.sheet import svg
from wending.views.notes import links
from wending.views.previews.preview import preview
from wending.views.recap.witnessed import as_it_was

SPEC = replace(moor.SPEC, plays=40)
"""The first play to fail ends a test, so the rest cost nothing."""

BLIND_ROLL = replace(
    SPEC,
    twins=[twin for twin in moor.TWINS if twin.name == "blind rolls"],
    set_piece=[(None, ("roll", {"who": ["Ash"], "dice": "1d100", "blind": True}))],
)


def with_action(rule):
    """The moor, with one more thing that any player is offered."""
    dig = Action("dig", "Dig", "search", NoArguments, lambda table, _: rule(table), "player", previews=True)
    books = tides.books(dig, Display("status", lambda scene, _: [offer(scene, dig)]))
    return replace(SPEC, books=books, rules=("zones", "tides"))


def test_a_player_who_is_sent_the_journals_own_numbers_tells_the_twins_apart(monkeypatch):
    honest = History.log

    def numbered_as_in_the_journal(history, reader):
        numbers = {act.id: act.entries[0].number for act in history.acts}
        return [structs.replace(told, number=numbers[told.act]) for told in honest(history, reader)]

    monkeypatch.setattr(History, "log", numbered_as_in_the_journal)
    only_secret_acts = replace(SPEC, twins=[twin for twin in moor.TWINS if twin.midway])
    with pytest.raises(Broken, match=r'(?s)A live update tells the twins apart.*"entry"'):
        holds(twins.twins_look_alike, only_secret_acts)


def test_a_link_to_a_place_that_the_player_does_not_know_tells_the_twins_apart(monkeypatch):
    honest_viewpoint, honest_places, truths = SuiteGame.viewpoint, links.places_called, []

    def noting_the_truth(game, *viewer):
        truths.append(game.campaign.state.world)
        return honest_viewpoint(game, *viewer)

    monkeypatch.setattr(SuiteGame, "viewpoint", noting_the_truth)
    monkeypatch.setattr(links, "places_called", lambda _, name: honest_places(truths[-1], name))
    tower = Twin("a far tower", {"tower": ("new-place", {"name": "A tower", "at": "0804", "visibility": "secret"})})
    with pytest.raises(Broken, match=r"(?s)A link in a note tells the twins apart.*0804"):
        holds(twins.twins_look_alike, replace(SPEC, twins=[tower]))


def test_a_refusal_that_rests_on_a_secret_tells_the_twins_apart():
    def dig(table):
        if any(feature.visibility == "secret" for feature in table.world.features_at(table.place)):
            raise Denied("Something is in the way.")

    with pytest.raises(Broken, match=r"(?s)A reply tells the twins apart.*cannot be done"):
        holds(twins.twins_look_alike, with_action(dig))


def test_a_halt_that_adds_a_line_to_the_players_log_tells_the_twins_apart():
    def blurt(table, _):
        if table.interrupted and table.mark(HALT, table.group.id):
            table.tell_group("Something makes you stop.")

    spec = replace(SPEC, books=tides.books(Reaction(Entered, blurt)), rules=("zones", "tides"))
    with pytest.raises(Broken, match="An early stop"):
        holds(
            twins.twins_look_alike, replace(spec, twins=[twin for twin in moor.TWINS if twin.name == "secret features"])
        )


def test_a_preview_run_on_the_truth_tells_the_twins_apart(monkeypatch):
    def on_the_truth(game, send):
        scene = Scene(game.spec.books, game.campaign.state, send.command.by)
        return preview(scene, send.command.action, send.command.args)

    monkeypatch.setattr(SuiteGame, "preview", on_the_truth)
    with pytest.raises(Broken, match="A preview"):
        holds(twins.twins_look_alike, SPEC)


def test_a_posted_map_that_is_drawn_from_the_truth_tells_the_twins_apart(monkeypatch):
    def from_the_truth(recaps, _, land, trail):
        return svg(recaps._state.world, recaps._state.world.maps[land.id])

    monkeypatch.setattr("wending.app.recaps.Recaps.map", from_the_truth)
    monkeypatch.setattr(twins, "recaps_sent", lambda _: [])
    with pytest.raises(Broken, match="A post"):
        twins.set_piece_looks_alike(SPEC)


def test_a_crier_with_what_is_not_yet_home_is_caught(monkeypatch):
    monkeypatch.setattr("wending.app.club.crier.known_at_home", lambda state: state.world)
    with pytest.raises(Broken, match="What is read at home"):
        [*at_home.home_knows_only_what_is_brought(replace(SPEC, moves=3), 0)]


def test_a_recap_cut_down_from_the_truth_tells_the_twins_apart(monkeypatch):
    def cut_down(mind, entries):
        for passage in as_it_was(entries):
            yield passage._replace(notices=[each for each in passage.notices if mind in each.audience])

    monkeypatch.setattr("wending.app.recaps.as_told_to", cut_down)
    with pytest.raises(Broken, match="A recap"):
        holds(twins.twins_look_alike, SPEC)


def test_a_blind_roll_that_lands_face_up_tells_the_twins_apart(monkeypatch):
    honest = Check.landed

    def face_up(check, world, _, throw):
        return honest(replace(check, shown="open"), world, None, throw)

    twins.set_piece_looks_alike(BLIND_ROLL)
    monkeypatch.setattr(Check, "landed", face_up)
    with pytest.raises(Broken, match=r'(?s)A live update tells the twins apart.*"face"'):
        twins.set_piece_looks_alike(BLIND_ROLL)


def test_an_alert_drawn_from_the_gms_log_tells_the_twins_apart(monkeypatch):
    def overheard(me, before, after, entries):
        return [Alert("warning", notice.text) for entry in entries for notice in entry.notices]

    monkeypatch.setattr("wending.views.bulletins.outbox.alerts_for", overheard)
    with pytest.raises(Broken, match=r'(?s)A live update tells the twins apart.*"alerts"'):
        twins.set_piece_looks_alike(BLIND_ROLL)


def test_a_secret_word_that_reaches_a_player_is_caught():
    def dig(table):
        table.tell_group(f"Dug in {table.world.region_at(table.place)}.")

    with pytest.raises(Broken, match="gives away a secret"):
        holds(twins.twins_look_alike, with_action(dig))


def test_a_twin_that_changes_nothing_is_caught():
    with pytest.raises(Broken, match="“idle” changes nothing"):
        twins.twins_differ(replace(SPEC, twins=(*moor.TWINS, Twin("idle"))))


def test_a_rule_that_reads_a_widget_is_caught():
    spec = with_action(lambda table: table.tell_group(f"{len(table.believed().widgets('status'))} things to see."))
    with pytest.raises(Broken, match="read the widgets of the “status” slot"):
        holds(displays.rules_read_no_widgets, spec)


def test_time_with_no_sum_is_caught():
    with pytest.raises(Broken, match="dig took time"):
        holds(sums.numbers_cite_rules, with_action(lambda table: table.pass_time(60)))


def test_a_sum_that_cites_no_rule_is_caught():
    spec = with_action(lambda table: table.tell_group("Dug.", Why("A spade", "tides.spade", "rules")))
    with pytest.raises(Broken, match="cites no rule"):
        holds(sums.numbers_cite_rules, spec)


def test_a_rule_that_remembers_between_runs_is_caught():
    digs = []

    def dig(table):
        digs.append(1)
        table.tell_group(f"Hole number {len(digs)}.")

    with pytest.raises(Broken, match="A restart changed"):
        holds(durability.restarts_change_nothing, with_action(dig))


def test_wrong_odds_are_caught(monkeypatch):
    monkeypatch.setattr(AnyOne, "odds", lambda *_: {True: Fraction(3, 4), False: Fraction(1, 4)})
    with pytest.raises(Broken, match="Encounter roll"):
        holds(previews.odds_match_samples, SPEC)


def test_a_play_that_never_moves_does_not_pass():
    with pytest.raises(Broken, match="never met a previewed move"):
        holds(previews.previews_come_true, replace(SPEC, moves=0), "a previewed move")


def test_an_amendment_that_throws_the_later_dice_afresh_is_caught(monkeypatch):
    honest = RecordedAnswers.__init__
    monkeypatch.setattr(RecordedAnswers, "__init__", lambda recorded, root, _, *rest: honest(recorded, root, [], *rest))
    with pytest.raises(Broken, match="Amending differs from playing"):
        holds(amending.amending_is_replaying, SPEC)
    with pytest.raises(Broken, match="An entry went otherwise"):
        holds(amending.play_runs_again_alike, SPEC)


def test_a_find_that_is_told_to_the_other_part_of_a_split_group_is_caught(monkeypatch):
    monkeypatch.setattr(World, "minds", lambda world, group: (group.id, *world.characters))
    with pytest.raises(Broken, match="A live update tells the twins apart"):
        holds(split_groups.parts_learn_nothing_of_each_other, SPEC)


def test_a_map_that_reaches_home_before_its_group_is_caught(monkeypatch):
    honest = maps_at_home.note_away

    def sent_ahead(table, scene, all_along):
        honest(table, scene, all_along=all_along)
        maps_at_home.bring_home(table, scene.known, World(), FIRST_MORNING)

    monkeypatch.setattr(maps_at_home, "note_away", sent_ahead)
    with pytest.raises(Broken, match=r"gives away a secret|tells the twins apart"):
        holds(at_home.home_knows_only_what_is_brought, SPEC)

"""Forecasts agree with closed forms and with real play, and tell a player nothing new."""

from random import Random
from statistics import median

import pytest
from msgspec import json

from tests.support.games.mastery_road import company
from tests.support.games.sythian import expedition, go_by
from tests.support.maps.hex_text import lane
from wending.analysis.forecast import ForecastRun
from wending.app import files
from wending.dice.notation import faces_of
from wending.dice.throw import Face
from wending.engine.model.calendar import HOUR
from wending.engine.rules.answers import Answers
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Befell
from wending.engine.rules.questions import Decided, Thrown
from wending.engine.rules.run import Done, run_act
from wending.engine.rules.scene import Scene
from wending.procedures.travel.itinerary import plan_underway
from wending.views.previews.forecast import ComparisonRun

PLAYS = 120


def forecast(game, by=None, **args):
    return ForecastRun(game.viewpoint(by).scene, "travel", args).advance()


def compared(game, by=None, **args):
    return ComparisonRun(game.viewpoint(by).scene, "travel", args).advance(2000)


def near(chance):
    return pytest.approx(chance, abs=0.03)


def in_the_wild(new_game, **sheet):
    game = expedition(new_game, lane(*["plains"] * 6), party=("Ash", "Birch"), **sheet)
    game.do("set", name="sythian.encounter_dc", value=17)
    return game


class RealDice(Answers):
    """Faces, with perception and encounter cards, as at the table."""

    def __init__(self, random):
        super().__init__()
        self.random = random

    def roll(self, check, to):
        while hasattr(rolled := super().roll(check, to), "sides"):
            faces = tuple(Face(sides, self.random.choice(faces_of(sides))) for sides in rolled.sides)
            self.given.append(Thrown(check.key, faces))
        return rolled

    def decide(self, question):
        return Decided.as_suggested(question)


def played(game, random, **args):
    """The seconds that one real journey takes, and what befalls it."""
    scene, mishaps, command = game.scene, set(), files.command("travel", args)
    while scene.place.label != args["to"]:
        for _, done, _ in run_act(game.books, scene.state, (command,), lambda _: RealDice(random)):
            assert isinstance(done, Done), done
            scene = Scene(game.books, done.state)
            mishaps |= {each.mishap for each in done.happenings if isinstance(each, Befell)}
        command = files.command("travel-on", {}) if plan_underway(scene) else files.command("travel", args)
    return scene.clock - game.scene.clock, mishaps


@pytest.mark.parametrize(
    ("make", "args"),
    [
        (lambda new_game: new_game(), {"to": "0105"}),
        (in_the_wild, {"to": "0103"}),
        (company, {"to": "0108", "pace": "fast"}),
    ],
    ids=["zones", "sythian", "mastery"],
)
def test_it_agrees_with_real_play(new_game, make, args):
    game, random = make(new_game), Random(1)
    found, plays = forecast(game, **args), [played(game, random, **args) for _ in range(PLAYS)]
    assert found.seconds.p10 <= median(seconds for seconds, _ in plays) <= found.seconds.p90
    assert 0.1 < found.chances["encounter"] < 0.99
    for name, chance in found.chances.items():
        assert sum(name in mishaps for _, mishaps in plays) / PLAYS == pytest.approx(chance, abs=0.1), name


def test_zones_has_two_dice_a_hex(new_game):
    game = new_game()
    before, found = game.world, forecast(game, to="0103")
    assert (found.route, found.seconds.p10, found.seconds.p90) == (["0101", "0102", "0103"], 3 * HOUR, 3 * HOUR)
    assert found.chances["encounter"] == near(1 - (5 / 6) ** 4)
    assert (found.margin, found.exact, game.world) == (0.02, False, before)


def test_the_margin_holds_whatever_the_seed(new_game):
    scene = new_game().viewpoint(None).scene
    found = [ForecastRun(scene, "travel", {"to": "0103"}, seed=seed).advance() for seed in range(40)]
    errors = [abs(each.chances["encounter"] - (1 - (5 / 6) ** 4)) for each in found]
    assert sum(error <= 0.02 for error in errors) >= 37
    assert len(set(errors)) > 20
    assert max(each.trials for each in found) < 600


def test_slices_come_to_the_same_figures(new_game):
    game = new_game()
    in_slices = ForecastRun(game.viewpoint(None).scene, "travel", {"to": "0105"})
    first = in_slices.advance(1)
    while not in_slices.settled:
        last = in_slices.advance(3)
    assert first.margin > 0.5
    assert last == forecast(game, to="0105")


def test_sythian_has_a_flat_check_a_day_and_a_check_to_navigate(new_game):
    game = in_the_wild(new_game, survival=5)
    game.do("set", name="sythian.navigation_dc", value=15)
    game.do("set", name="sythian.unaided_penalty", value=0)
    assert forecast(game, to="0102").chances["lost"] == near(9 / 20)
    game.do("set", name="sythian.delay_ha", value=0)
    assert forecast(game, to="0102").chances["encounter"] == near(4 / 20)


def test_mastery_has_a_die_each_half_day(new_game):
    assert forecast(company(new_game), to="0104").chances["encounter"] == near(1 - (5 / 6) ** 2)


def test_pushing_day_after_day_risks_the_horses(new_game):
    game = expedition(new_game, lane(*["plains"] * 30, road=29), party=("Ash",), horses=1)
    go_by(game, "mounted")
    easy, hard = (forecast(game, to="0130", nights=nights).chances for nights in ("camp", "press_on"))
    assert easy["dead_horse"] == hard["stranded"] == 0 < hard["dead_horse"] < hard["fatigued"]


def test_with_no_dice_it_is_exact_and_counts_the_food(new_game):
    game = new_game(lane(*["plains"] * 50), encounter_dice=0, meals_a_day=1)
    short, long = forecast(game, to="0108"), forecast(game, to="0150")
    assert (short.exact, short.margin, short.food.p50, short.chances["out_of_food"]) == (True, 0, 2, 0)
    assert long.chances["out_of_food"] == 1
    assert forecast(game, to="0108", nights="stop").seconds == short.seconds


def test_the_safest_route_and_each_pace_are_compared(new_game):
    land = "0101 plains\n0102 swamp\n0103 plains\n0201 plains\n0202 plains\n0101-0201-0202-0103 road"
    game = new_game(land)
    game.do("set", name="base_hours.swamp", value=4)
    ways = {way.title: way.forecast for way in compared(game, to="0103").ways}
    assert list(ways) == ["As planned", "Safest route", "Cautious", "Reckless"]
    quick, safe = ways["As planned"], ways["Safest route"]
    assert safe.route == ["0101", "0102", "0103"]
    assert safe.chances["encounter"] < quick.chances["encounter"]
    assert safe.seconds.p50 > quick.seconds.p50


def test_a_player_learns_nothing_from_it(new_game):
    plain, other = (
        in_the_wild(new_game),
        expedition(new_game, lane("plains", "plains", "swamp"), party=("Ash", "Birch")),
    )
    other.do("set", name="sythian.encounter_dc", value=17)
    other.do("new-place", at="0102", name="Ambush", text="Arrows fly.")
    told = compared(plain, "Ash", to="0104")
    assert json.encode(told) == json.encode(compared(other, "Ash", to="0104"))
    assert told.ways[0].forecast.unknown == ["encounter", "lost"]
    assert "Unknown land is taken for open plains." in told.assumes


@pytest.mark.parametrize(
    ("action", "args", "cause"), [("travel", {"to": "0201"}, "takes a boat"), ("rest", {}, "Only a journey")]
)
def test_what_cannot_be_forecast_is_refused(new_game, action, args, cause):
    with pytest.raises(Denied, match=cause):
        ForecastRun(new_game().scene, action, args)

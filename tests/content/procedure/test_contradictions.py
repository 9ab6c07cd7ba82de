"""Whatever would make a procedure unplayable, or silently wrong, is named with its path."""

import pytest

from tests.support.games.procedures import typed
from wending.content.procedure.contradictions import contradictions
from wending.content.procedure.paths import spelt_out
from wending.engine.rules.command import Denied
from wending.game.kept import rules_of
from wending.game.presets import presets

ROLL = '[[rolls]]\nname = "Event"\nwhen = "day"\n'
D6 = ROLL + 'dice = "1d6"\n'
PACE = '[[switches]]\nname = "Pace"\npositions = [{ name = "slow" }, { name = "fast" }]\n'
RAIN = '[[switches]]\nname = "Rain"\n'
WATER = '[[supplies]]\nname = "Water"\n'


def calling(name, *others):
    effects = ", ".join(f'{{ do = "roll", roll = "{other}" }}' for other in others)
    return f'[[rolls]]\nname = "{name}"\nwhen = "day"\nthen = [{effects}]\n'


CASES = [
    # Names
    (ROLL + ROLL.replace("Event", "EVENT"), "rolls.EVENT.name", "another roll"),
    (WATER + ROLL + 'then = { do = "gain", supply = "Watr" }', "rolls.Event.then.1.supply", "Did you mean Water?"),
    (ROLL + 'by = "job"\njob = "Guide"', "rolls.Event.job", "no job called “Guide”"),
    ("travel.cost = { forrest = 2, other = 1 }", "travel.cost.forrest", "Did you mean forest?"),
    ("travel.cost = { Hills = 2, hills = 3, other = 1 }", "travel.cost.hills", "another entry"),
    (PACE + 'usual = "brisk"', "switches.Pace.usual", "no position called “brisk”"),
    (PACE + ROLL + 'unless = "Pace: brisk"', "rolls.Event.unless.1", "no position"),
    (RAIN + 'changes = { what = "bonus", of = "Wits", add = 1 }', "switches.Rain.changes.1.of.1", "no roll or stat"),
    ('supplies = [{ name = "Torches" }]', "supplies.Torches.name", "Every sheet has"),
    ('sheet.stats = [{ name = "Max HP" }]', "sheet.stats.Max HP.name", "Every sheet has"),
    ('sheet.stats = [{ name = "water" }]\n' + WATER, "sheet.stats.water.name", "A supply is called"),
    ('switches = [{ name = "Sky: grey" }]', "switches.Sky: grey.name", "colon"),
    # Travel
    ("travel.allowance = 0", "travel.allowance", "more than 0"),
    ("travel.cost = { swamp = -1, other = 1 }", "travel.cost.swamp", "more than 0"),
    ("travel.cost = { plains = 1, hills = 1, forest = 2, desert = 2, jungle = 3 }", "travel.cost", "swamp, mountains"),
    ("travel.cost = 100", "travel.cost", "over 30 days"),
    ("travel.cost = 0.01", "travel.cost", "over 100 hexes"),
    (
        'travel.counts_as = { bog = "fen", fen = "swamp", swamp = "swamp", hills = "hilz" }',
        "travel.counts_as.hills",
        "hills",
    ),
    ('travel.by_speed = "bands"', "travel.speed_bands", "there are none"),
    ("travel.forced_march.rest_after = true", "travel.forced_march.share", "goes no further"),
    ("travel = { hours = 16, forced_march.share = 1 }", "travel.forced_march.share", "over 24 hours"),
    ('travel.without_rest = { do = "harm" }', "travel.without_rest", "ever owed"),
    # Switches and changes
    (PACE + 'changes = { what = "cost", add = 1 }', "switches.Pace.changes", "has positions"),
    (PACE + 'set_by = "road"', "switches.Pace.set_by", "sets itself"),
    (PACE + ROLL + 'only_while = "Pace"', "rolls.Event.only_while.1", "say which"),
    (RAIN + ROLL + 'only_while = "Rain"\nunless = "rain"', "rolls.Event.unless.1", "never while"),
    (
        RAIN + 'set_by = "night"\n' + ROLL + 'then = { do = "switch", switch = "Rain" }',
        "rolls.Event.then.1.switch",
        "person",
    ),
    (RAIN + 'changes = { what = "speed" }', "switches.Rain.changes.1", "changes nothing"),
    (RAIN + 'changes = { what = "advantage", add = 2 }', "switches.Rain.changes.1", "no number"),
    (RAIN + 'changes = { what = "cost", to = 0 }', "switches.Rain.changes.1", "cost nothing"),
    (RAIN + 'changes = { what = "repeats", to = 11 }', "switches.Rain.changes.1", "at most 10"),
    # Rolls
    (ROLL + 'dice = "1d6!"\nat_most = 1', "rolls.Event.dice", "explode"),
    (ROLL + 'dice = "one d6"\nat_most = 1', "rolls.Event.dice", "is not dice"),
    (ROLL + "dice = 6\nat_most = 1", "rolls.Event.dice", "Did you mean 1d6?"),
    (D6, "rolls.Event.dice", "nothing says"),
    (D6 + "at_most = 1\nat_least = 4", "rolls.Event.dice", "both a DC and an X-in-N"),
    (D6 + "at_least = 15", "rolls.Event.at_least", "never reaches 15"),
    (D6 + "at_most = { plains = 1, hills = 2 }", "rolls.Event.at_most", "no chance for forest"),
    (D6 + "rows = [{ low = 1, high = 3 }, { low = 3 }]", "rolls.Event.rows.2.low", "comes up on 3 too"),
    (D6 + "rows = [{ low = 7 }]", "rolls.Event.rows.1.low", "never comes up"),
    (D6 + "rows = [{ low = 4, high = 2 }]", "rolls.Event.rows.1.low", "backwards"),
    (D6 + 'rows = { low = 1 }\nthen = { do = "sign" }', "rolls.Event.rows", "neither succeeds nor fails"),
    ('sheet.stats = [{ name = "Wits" }]\n' + D6 + 'at_least = 4\nstats = "Wits"', "rolls.Event.stats", "nobody whose"),
    (ROLL + 'otherwise = { do = "sign" }', "rolls.Event.otherwise", "never fails"),
    (ROLL + "every = 2", "rolls.Event.every", "not made by hours"),
    (ROLL + "cost = 1", "rolls.Event.cost", "asked for"),
    (ROLL + 'then = { do = "choice", between = { do = "harm" } }', "rolls.Event.then.1.between", "at least two"),
    ('rolls = [{ name = "Idle" }]', "rolls.Idle.when", "never made"),
    ('rolls = [{ name = "Late", when = "forced_hour" }]', "rolls.Late.when", "allow none"),
    ('rolls = [{ name = "Dream", when = "night", then = { do = "veer" } }]', "rolls.Dream.then.1", "on the move"),
    (
        calling("A", "B") + calling("B", "C") + calling("C", "A"),
        "rolls.A.name",
        "B, which sets off C, which sets off A",
    ),
    (calling("A", *"BBBB") + calling("B", *"CCCC") + calling("C"), "rolls.A.name", "over 20 rolls"),
    # Upkeep
    (
        'supplies = [{ name = "Meat", kind = "food" }, { name = "Oats", kind = "food" }]',
        "supplies.Oats.kind",
        "only one",
    ),
    (WATER + 'kind = "usage_die"\nfull = 7', "supplies.Water.full", "4, 6, 8"),
    (WATER + 'refills = "river"', "supplies.Water.full", "only up to 0"),
    (WATER + 'short = [{}, { had = "none" }]', "supplies.Water.short.2.had", "never applies"),
    ('conditions = [{ name = "Ill", levels = [{}, {}] }]', "conditions.Ill.most", "2 are described"),
    ('rest.night = { everything = true, amount = "1d6" }', "rest.night.everything", "Keep one"),
    ('load.unit = "slots"', "load.bands", "no band"),
    ("load.bands = [{ up_to = 10 }, { up_to = 5 }]", "load.bands.2.up_to", "5 comes after 10"),
    ("dungeon.rest_every = 1", "dungeon.rest_every", "Every turn"),
    ('sheet.stats = [{ name = "Wits", follows = "Wits" }]', "sheet.stats.Wits.follows", "cannot follow"),
]


@pytest.mark.parametrize(("toml", "path", "words"), CASES, ids=[f"{path} {words}" for _, path, words in CASES])
def test_each_is_named_once_at_its_path(toml, path, words):
    procedure = typed(toml)
    [fault] = contradictions(procedure)
    assert spelt_out(procedure, fault.path) == path
    assert words in fault.text


def test_no_preset_has_one():
    assert {id: contradictions(preset) for id, preset in presets().items() if contradictions(preset)} == {}


def test_a_row_past_the_dice_is_fair_if_a_bonus_can_reach_it():
    bonus = RAIN + 'changes = { what = "bonus", of = "event", add = 2 }\n'
    assert contradictions(typed(bonus + D6 + "rows = [{ low = 8 }]")) == []


@pytest.mark.parametrize(
    ("rows", "limit"),
    [(", ".join(["{ low = 1 }"] * 100), "2,000"), (f'{{ low = 1, text = "{"x" * 1000}" }},' * 5, "100 kB")],
)
def test_a_game_past_a_limit_is_refused_for_that_alone(rows, limit):
    [fault] = contradictions(typed(f"{D6}rows = [{rows}]\n" * 21))
    assert limit in fault.text


def test_a_campaign_refuses_one_and_keeps_its_rules(new_game):
    game = new_game(rules=["bx"])
    with pytest.raises(Denied, match=r"^travel\.allowance: A day's travel must be more than 0"):
        game.do("set-procedure", procedure=typed("travel.allowance = 0"))
    assert rules_of(game.scene).procedure == presets()["bx"]

"""What the status bar says of the day's travel, in the GM's own unit."""

from collections.abc import Iterator
from fractions import Fraction

from wending.common.wording import counted
from wending.engine.rules.offers import offer
from wending.engine.rules.rulebook import ON_HEXES, only
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.game.kept import rules_of
from wending.game.switches.in_force import situation_here
from wending.game.travel.allowance import allowance_of, in_units, roughly
from wending.game.travel.camp import rest_day
from wending.game.travel.marching import MARCHING, rest_owed
from wending.game.travel.partway import INTO_HEX
from wending.game.travel.today import left_today, today, usual_day


@display("status")
def travel_left(scene: Scene, _: str) -> Iterator[Widget]:
    allowance, day = allowance_of(scene, situation_here(scene)).total, today(scene)
    left = allowance * Fraction(max(0, left_today(scene) - day.delay), usual_day(scene))
    text = f"{roughly(left.limit_denominator(60))} of {in_units(rules_of(scene), allowance)}"
    if not allowance:
        text = "Cannot travel"
    elif day.forced:
        text = "Forced march"
    yield Readout("travel", "Left today", text, warn=not left)
    share = INTO_HEX.kept(scene)
    if share.done:
        yield Readout("walk", "On the way", f"{round(share.done * 100)}% to {share.aim}")


@display("status")
def rest_due(scene: Scene, _: str) -> Iterator[Widget]:
    every, days = rules_of(scene).procedure.travel.rest_every, scene.mark(MARCHING, scene.group).days
    if rest_owed(scene):
        yield Readout("rest", "Day of rest", "due tomorrow" if today(scene).begun else "owed", warn=True)
        yield offer(scene, rest_day, importance="main")
    elif every and days:
        yield Readout("rest", "Day of rest", f"due in {counted(every - days, 'day')}")


PARTS = only(ON_HEXES, travel_left, rest_due)

"""Lights as they burn down, and the controls to light and douse them."""

from collections import Counter
from collections.abc import Iterator

from wending.common.text import TEXT
from wending.engine.knowledge.state import Notice
from wending.engine.model.calendar import MINUTE, duration, time_of
from wending.engine.model.item import Item
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import TimePassed
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Display, Scene, display
from wending.engine.rules.table import Alarm, Table, reaction
from wending.engine.widgets.vocabulary import Card, Offer, Readout, Widget
from wending.naming import listing
from wending.procedures.dungeon.darkness import is_in_the_dark
from wending.procedures.supplies.lights import Light, burn_out, burning, doused, is_empty_lantern, light, light_does
from wending.procedures.supplies.loot_text import worded
from wending.procedures.supplies.packs import stow, take

WARNING_MINUTES = TEXT.setting("light_warning", int)


@action("douse", "Put out the light", "hide", Light, access="player")
def douse(table: Table, args: Light) -> None:
    bearer = table.character(args.who)
    lit = [item for who, item, _ in burning(table) if who == bearer.id and args.item in ("", item.id, item.name)]
    if not lit:
        raise Denied(f"{bearer.name} holds no burning light.")
    for item in lit:
        stow(table, bearer.id, doused(table, take(table, bearer.id, item, item.count)))
    counts = Counter(item.name for item in lit for _ in range(item.count))
    put_out = (f"the {name}" if count == 1 else worded(Item("", name, count=count)) for name, count in counts.items())
    table.tell_group(f"{bearer.name} puts out {listing(put_out)}.")


def _warnings_and_ends(scene: Scene) -> Iterator[int]:
    for _, _, until in burning(scene):
        yield from (until - scene.setting(WARNING_MINUTES).value * MINUTE, until)


@reaction(TimePassed)
def burn_down(table: Table, passed: TimePassed) -> None:
    """Put out the lights that have run out, and warn of those that are about to."""
    warning = table.setting(WARNING_MINUTES)
    for who, item, until in burning(table):
        if until <= passed.until:
            burn_out(table, who, item, until)
        elif until - warning.value * MINUTE == passed.until:
            why = warning.why(f"A light warns {warning.value} min before it dies")
            gutters = light_does(table, who, item, "gutters", "gutter")
            table.notify(Notice(table.minds, f"{gutters} at {time_of(passed.until)}.", (why,), weight="urgent"))


def _time_left(scene: Scene, label: str, until: int) -> Readout:
    left = until - scene.clock
    return Readout("light", label, f"{duration(left)} left", warn=left <= scene.setting(WARNING_MINUTES).value * MINUTE)


@display("status")
def longest_light(scene: Scene, _: str) -> Iterator[Widget]:
    """Show how long the light will last, and offer another as it fails."""
    if lit := burning(scene):
        left = _time_left(scene, "Light", max(until for _, _, until in lit))
        yield left
        if left.warn and not scene.by and scene.members:
            yield _light_another(scene)
    elif is_in_the_dark(scene):
        yield Readout("light", "Light", "none", warn=True)
        offers = (_light_another(scene),)
        yield Card(
            "darkness", "Darkness", "light", "No light is burning.", offers=offers, importance="main", kind="darkness"
        )
    if scene.by:
        yield from light_offers(scene, scene.by)


def _light_another(scene: Scene) -> Offer:
    """A player's offer to light something, or the GM's for the first member who carries something to light."""
    people = [member.id for member in scene.members if member.kind != "animal"] or scene.group.members
    carrying = (who for who in people if any(map(_is_spare, scene.world.pack(who))))
    bearer = scene.by or next(carrying, people[0])
    return offer(scene, light, {"who": bearer}, ask=[], title="Light another", importance="main")


def _is_spare(item: Item) -> bool:
    return item.kind == "light" and item.until is None


@display("member")
def lights_held(scene: Scene, who: str) -> Iterator[Widget]:
    yield from (
        _time_left(scene, item.name.capitalize(), until) for holder, item, until in burning(scene) if holder == who
    )


def light_offers(scene: Scene, who: str) -> Iterator[Widget]:
    """The offers to light what a member carries, and to put it out."""
    if who in scene.group.members and scene.acts_for(scene.world.characters[who]):
        yield offer(scene, light, {"who": who}, ask=[])
        others = (item for item in scene.world.pack(who) if item.until is None and item.name != "torch")
        for name in dict.fromkeys(item.name for item in others if item.kind == "light" or is_empty_lantern(item)):
            yield offer(scene, light, {"who": who, "item": name}, title=f"Light the {name}")
        if any(holder == who for holder, _, _ in burning(scene)):
            yield offer(scene, douse, {"who": who}, ask=[])


PARTS = (
    light,
    douse,
    Alarm(_warnings_and_ends),
    burn_down,
    longest_light,
    lights_held,
    Display("character", light_offers),
)

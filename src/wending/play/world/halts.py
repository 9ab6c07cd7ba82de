"""The halt at a secret place: a group that first comes to one waits until the GM reveals it or has them pass by.

Players are told nothing. All that they can notice is that the journey stopped early, as it does for an encounter.
"""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.content.map_keys.entries import KEYED
from wending.engine.model.character import Group
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line
from wending.engine.rules.command import Denied
from wending.engine.rules.happenings import Entered
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.sharing import KNOWN
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Card, Readout, Widget
from wending.mapping.features import feature_named, reveal
from wending.mapping.handlers import handler_at
from wending.naming import listing
from wending.play.travel.journey_card import leave_the_halt, tell_of_passing
from wending.prep.map_keys.visibility import is_plain_note
from wending.procedures.encounters.encounter import PENDING
from wending.procedures.travel.itinerary import HALT, Halt, plan_underway

COME_UPON = Mark("common.come_upon", tuple[str, ...], (), on=Group, shared=KNOWN)
"""The ids of the secret places that have halted a group. None does so twice."""


def _unrevealed(scene: Scene, place: Place) -> list[Feature]:
    """The secret places here that the group does not know of, and that would halt it."""
    secrets = [
        each
        for each in scene.world.features_at(place)
        if each.kind == "keyed" and each.visibility == "secret" and not is_plain_note(scene, each)
        if each.state != "emptied" and each.id not in scene.known.features
    ]
    here = handler_at(scene.world, place)
    return [each for each in secrets if here.halts_for_secret(from_a_key=scene.mark(KEYED, each) is not None)]


@reaction(Entered)
def come_upon(table: Table, entered: Entered) -> None:
    """Halt at the secret places that the group has not been at before. A forecast travels on, so it skips this."""
    if table.sampling:
        return
    group = table.group
    earlier = table.mark(COME_UPON, table.group)
    secrets = [each for each in _unrevealed(table, entered.place) if each.id not in earlier]
    if not secrets:
        table.set_mark(HALT, group, None)
        return
    ids = tuple(each.id for each in secrets)
    table.set_mark(COME_UPON, group, earlier + ids)
    table.set_mark(HALT, group, Halt(ids))
    what = f"{listing(each.true_name for each in secrets)} at {entered.place.label}"
    table.tell_gm(f"Still secret: {what}.")
    warning = f"They will halt by {what}, for you to reveal or pass by."
    if plan_underway(table):
        table.interrupt(warning)
    else:
        table.warn(warning)


@reaction(Entered)
def name_what_is_hidden(table: Table, entered: Entered) -> None:
    """Name each hidden place on the way in the GM's preview. It is the group's to search for, so it halts nobody."""
    if not table.world.hex_at(entered.place):
        return
    for each in table.world.features_at(entered.place):
        if each.visibility == "hidden" and each.id not in table.known.features:
            table.warn(f"{each.true_name} is hidden at {entered.place.label}, for a search to find.")


def _halted_at(scene: Scene) -> list[Feature]:
    """The places of the present halt that are still to be revealed."""
    halt = scene.mark(HALT, scene.group)
    if halt is None or scene.group.place is None:
        return []
    return [each for each in _unrevealed(scene, scene.place) if each.id in halt.features]


class PassBy(Struct, frozen=True):
    """The secret place to pass by. With no `feature`, every place of the halt is passed."""

    feature: Annotated[str, line("Place")] = ""


@action("pass-by", "Pass by", "travel", PassBy, holds="group")
def pass_by(table: Table, args: PassBy) -> None:
    """Leave a place secret. After the halt's last, the journey goes on unless there is an encounter to settle."""
    halt = table.mark(HALT, table.group)
    secrets = [each.id for each in _halted_at(table)]
    if halt is None or not secrets:
        raise Denied("The group has not halted at a secret place.")
    passed = secrets
    if args.feature:
        place = feature_named(table, args.feature)
        if place.id not in secrets:
            raise Denied(f"The group has not halted at {place.true_name}.")
        passed = [place.id]
    tell_of_passing(table, passed)
    if left := tuple(id for id in secrets if id not in passed):
        table.set_mark(HALT, table.group, replace(halt, features=left))
    elif table.mark(PENDING, table.group):
        table.set_mark(HALT, table.group, None)
    else:
        leave_the_halt(table)


@display("status")
def halt_cards(scene: Scene, _: str) -> Iterator[Widget]:
    for each in _halted_at(scene):
        which = {"feature": each.id}
        offers = offer(scene, reveal, which, ask=[], importance="main"), offer(scene, pass_by, which, ask=[])
        yield Card(
            f"halt/{each.id}",
            each.true_name,
            each.icon,
            "secret",
            each.text,
            each.gm_text,
            offers=offers,
            importance="main",
        )


@display("stopped")
def halted(scene: Scene, _: str) -> Iterator[Widget]:
    yield from (Readout(each.icon, "Halted at", each.true_name) for each in _halted_at(scene))


PARTS = (COME_UPON, come_upon, name_what_is_hidden, pass_by, halt_cards, halted)

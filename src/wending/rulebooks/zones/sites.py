"""Entering a zone, and the traps that wait there."""

from collections.abc import Iterator
from typing import Annotated

from wending.mapping.features import OneFeature, feature_named
from wending.mapping.finding import show_feature
from wending.mapping.zone.sight import their_name_for
from wending.procedures.dungeon.zones.delving import described_and_lit, go_through
from wending.procedures.dungeon.zones.traps import DAMAGE, set_damage, spring, unknown_traps
from wending.rulebooks.zones.crossing import Pace
from wending.rulebooks.zones.modes import change_mode, mode_of, use_allowance
from wending.rulebooks.zones.text import TEXT
from wending.sdk import (
    KNOWN,
    Delve,
    Delving,
    Feature,
    Group,
    Mark,
    Option,
    Place,
    Scene,
    Table,
    Threshold,
    Widget,
    about,
    action,
    delving_parts,
    display,
    field_of,
    line,
    value_offer,
)

TRAPS = TEXT.rule("traps")

FOREWARNED = Mark("zones.forewarned", tuple[str, ...], (), on=Group, shared=KNOWN)
"""The ids of the traps of which a group has seen a sign."""


class Entering(Delve, frozen=True, kw_only=True):
    """A walk through zones, which may begin with a change of mode."""

    pace: Annotated[Pace, about("Change mode to")] | None = None


def _unsuspected_traps(scene: Scene, place: Place) -> list[Feature]:
    """The traps in a zone of which the group has no warning. Only the Reckless run into one in plain sight."""
    unknown = (each for each in unknown_traps(scene, place) if each.id not in scene.mark(FOREWARNED, scene.group))
    return [each for each in unknown if each.visibility != "obvious" or mode_of(scene) == "reckless"]


def _set_out(table: Table, args: Entering) -> None:
    change_mode(table, args.pace or mode_of(table))


def _catches_the_eye(scene: Scene, feature: Feature) -> bool:
    return mode_of(scene) != "reckless" and described_and_lit(scene, feature)


def _enter(table: Table, threshold: Threshold, _: Entering) -> bool:
    """Take the group into the next zone, unless it notices a trap there. Gives whether it may walk on."""
    if mode_of(table) == "reckless" and not threshold.been:
        table.warn("This runs Reckless into a zone where they have not been.")
    traps = _come_upon_traps(table, threshold.to)
    if noticed := [trap for trap in traps if _is_noticed(table, trap)]:
        _stop_short(table, threshold, noticed)
        return False
    why = use_allowance(table, threshold.to.label, entering=True)
    table.tell_group(f"Into {threshold.to.label}.", why)
    go_through(table, threshold, _catches_the_eye)
    for trap in table.world.features_at(threshold.to):
        if trap in traps:
            spring(table, trap, TRAPS.says("They did not know of it"))
        elif trap.id in table.mark(FOREWARNED, table.group):
            show_feature(table, table.minds, trap, f"They pick their way past {trap.name}.")
    return not traps


def _come_upon_traps(table: Table, place: Place) -> list[Feature]:
    """The traps that the group is about to walk into. A preview only warns of them, and is given none."""
    traps = _unsuspected_traps(table, place)
    for trap in traps:
        table.interrupt(f"They do not know of {trap.name}, in {place.label}.")
    return [] if table.rehearsing else traps


def _stop_short(table: Table, threshold: Threshold, traps: list[Feature]) -> None:
    forewarned = (*table.mark(FOREWARNED, table.group), *(trap.id for trap in traps))
    table.set_mark(FOREWARNED, table.group, forewarned)
    ahead = their_name_for(table, threshold.link, table.place)
    why = TRAPS.rules(f"Noticed, going {mode_of(table).capitalize()}")
    signs = " ".join(trap.sign for trap in traps)
    table.tell_group(f"They stop short of {ahead}: there are signs of a trap. {signs}".strip(), why)


def _is_noticed(table: Table, trap: Feature) -> bool:
    """Whether a trap is noticed in time: always if Cautious, never if Reckless, and otherwise as the GM says."""
    if mode_of(table) != "normal":
        return mode_of(table) == "cautious"
    options = Option("sprung", "Sprung"), Option("noticed", "Noticed")
    return table.choose(f"trap/{trap.id}", f"They come upon {trap.name}, in {trap.place.label}.", options) == "noticed"


class SetDamage(OneFeature, frozen=True):
    damage: Annotated[str, line("Damage", "dice such as 2d6, or nothing")] = ""


@action("arm", "Set its damage", "trap", SetDamage)
def arm(table: Table, args: SetDamage) -> None:
    trap = feature_named(table, args.feature)
    set_damage(table, trap, args.damage)
    table.tell_gm(f"{trap.name} does {args.damage or 'no'} damage.")


@display("feature")
def damage_field(scene: Scene, id: str) -> Iterator[Widget]:
    trap = scene.world.features[id]
    if trap.kind == "trap" and scene.world.maps[trap.place.map].book == TEXT.id:
        yield value_offer(
            scene, arm, {"feature": id}, field_of(arm, "damage", scene.mark(DAMAGE, trap)), importance="editing"
        )


PARTS = (
    FOREWARNED,
    *delving_parts(Delving(TEXT.id, Entering, _enter, _set_out)),
    arm,
    damage_field,
)

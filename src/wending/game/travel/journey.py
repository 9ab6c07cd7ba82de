"""A journey's arguments, and its pace."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec.structs import replace

from wending.engine.rules.arguments import about, as_label, line
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Field, Option
from wending.game.kept import called, rules_of
from wending.game.switches.ground import Ground
from wending.game.switches.positions import in_words, pace_switch, position_of
from wending.procedures.travel.overland import Travel


class Journey(Travel, frozen=True, kw_only=True):
    """A journey. With no `pace`, it goes at the one that the group keeps."""

    nights: Annotated[Literal["camp", "stop", "press_on"], about("At day's end", "Press on: a forced march")] = "camp"
    pace: Annotated[str, line("Pace")] = ""


def require_pace(scene: Scene, pace: str) -> None:
    """Refuse a pace that the procedure does not have."""
    rules = rules_of(scene)
    switch = pace_switch(rules)
    if pace and switch is None:
        raise Denied(f"{rules.procedure.name} has no paces to choose from.", argument="pace")
    if pace and switch and called(switch.choices, pace) is None:
        choices = ", ".join(each.name for each in switch.choices)
        raise Denied(f"{switch.name} must be one of {choices}, not “{pace[:40]}”.", argument="pace")


def adapt_field(scene: Scene, field: Field) -> Field | None:
    """Fit the journey's form to the procedure: its own paces if it has any, and a forced march if it has one."""
    rules = rules_of(scene)
    switch, march = pace_switch(rules), rules.procedure.travel.forced_march
    if field.name == "nights" and not (march.share or march.adds):
        return replace(field, hint="", minor=True)
    if field.name != "pace":
        return field
    if switch is None:
        return None
    options = tuple(Option(each.name, as_label(each.name)) for each in switch.choices)
    kept = position_of(scene, switch, Ground()).name
    return replace(field, label=switch.name, kind="choice", options=options, value=kept)


def other_paces(scene: Scene, journey: Journey) -> Mapping[str, dict[str, str]]:
    """The paces for a forecast to compare with this journey's."""
    switch = pace_switch(rules_of(scene))
    if switch is None:
        return {}
    own = position_of(scene, switch, Ground(pace=journey.pace))
    return {in_words(switch, each): {"pace": each.name} for each in switch.choices if each != own}

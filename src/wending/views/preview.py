"""What a command would do, in words."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct

from wending.analysis.rehearsal import rehearse
from wending.engine.calendar import duration, moment
from wending.engine.citation import Why
from wending.engine.command import Command
from wending.engine.happenings import BeddedDown, Entered, Walked
from wending.engine.run import Done
from wending.engine.scene import Scene
from wending.engine.widgets import Chance, Readout, Refusal
from wending.views.chances import RollOdds, chances, other_rolls


class Stage(Struct, frozen=True):
    text: str
    why: list[Why]


class Preview(Struct, frozen=True):
    """What a command does if nothing surprises it. `seconds` is None if it rests on something unknown.

    `route` starts where the group stands, and `nights` are the places where it sleeps. If it `forecasts`, there is an
    `Outlook` to ask for.
    """

    refusal: Refusal | None = None
    headline: str = ""
    seconds: int | None = None
    route: list[str] = []
    nights: list[str] = []
    readouts: list[Readout] = []
    stages: list[Stage] = []
    warnings: list[str] = []
    chances: list[Chance] = []
    rolls: list[RollOdds] = []
    forecasts: bool = False


def preview(scene: Scene, action: str, args: Mapping[str, Any], waive: Iterable[str] = ()) -> Preview:
    """The real rules, run on the scene: for a player, that is what their character knows."""
    rehearsal = rehearse(
        scene.books, scene.state, Command("preview", action, dict(args), scene.by, scene.group_id), waive
    )
    if isinstance(rehearsal, Refusal):
        return Preview(rehearsal)
    steps = rehearsal.steps
    end = Scene(scene.books, steps[-1].state, scene.by, steps[-1].group).clock
    guessed, taken = any(step.guessed for step in steps), duration(end - scene.clock)
    headlines = [step.headline for step in steps if step.headline]
    odds_only = scene.action(action).odds_only
    timed = f"{taken}, until {moment(end)}" if end > scene.clock else "" if odds_only else "No more time passes"
    headline = headlines[0] if len(headlines) == 1 else timed
    route, nights = _trail(scene, steps)
    return Preview(
        headline=f"Time unknown: {taken} if the land ahead is open plains" if guessed else headline,
        seconds=None if guessed else end - scene.clock,
        route=route if len(route) > 1 else [],
        nights=nights if len(route) > 1 else [],
        readouts=[
            *([Readout("camp", "Camps at", ", ".join(nights))] if nights and len(route) > 1 else []),
            *_tallies(steps),
        ],
        stages=[] if odds_only else [stage for step in steps if (stage := _stage(step)).text],
        warnings=list(dict.fromkeys(warning for step in steps for warning in step.warnings)),
        forecasts=scene.action(action).foresight is not None,
        chances=chances(rehearsal.risks()),
        rolls=other_rolls(scene, rehearsal),
    )


def _trail(scene: Scene, steps: list[Done]) -> tuple[list[str], list[str]]:
    route, nights = [scene.place.label] if scene.group.place else [], []
    for happening in (happening for step in steps for happening in step.happenings):
        if isinstance(happening, Entered):
            route.append(happening.place.label)
        elif isinstance(happening, Walked):
            return list(happening.labels), []
        elif isinstance(happening, BeddedDown):
            nights += route[-1:]
    return route, nights


def _tallies(steps: list[Done]) -> list[Readout]:
    tallies = [tally for step in steps for tally in step.tallies]
    return [
        Readout(one.icon, label, one.words(sum(each.amount for each in tallies if each.label == label)))
        for label, one in {tally.label: tally for tally in tallies}.items()
    ]


def _stage(step: Done) -> Stage:
    text = " ".join(dict.fromkeys(notice.text for notice in step.notices if notice.text))
    return Stage(text, [why for notice in step.notices for why in notice.why])

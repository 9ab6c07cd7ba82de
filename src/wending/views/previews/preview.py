"""What a command would do, in words: what is certain as a fact, and the rest as odds or a range."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wending.analysis.rehearsal import Rehearsal, rehearse, rehearse_extremes
from wending.engine.model.calendar import duration, moment
from wending.engine.rules.action import action_named
from wending.engine.rules.command import Command
from wending.engine.rules.happenings import BeddedDown, Entered, Walked
from wending.engine.rules.questions import Blanks, Decided, Request
from wending.engine.rules.run import Done
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Chance, Readout, Refusal
from wending.views.previews import provisos
from wending.views.previews.chances import RollOdds, chances_of_risks, other_rolls
from wending.views.previews.stages import Stage, certain_stages


class Preview(Struct, frozen=True):
    """What a command will do so long as its `provisos` hold. `seconds` is None if it rests on dice or on a guess.

    `route` starts where the group stands, and `nights` are the places where it sleeps. On a square map the
    route is the leader's, and `followers` has the way of each other member who walks. If it `forecasts`, there is an
    `ForecastComparison` to ask for.
    """

    refusal: Refusal | None = None
    headline: str = ""
    provisos: list[str] = []
    seconds: int | None = None
    route: list[str] = []
    followers: list[list[str]] = []
    nights: list[str] = []
    readouts: list[Readout] = []
    stages: list[Stage] = []
    warnings: list[str] = []
    chances: list[Chance] = []
    rolls: list[RollOdds] = []
    forecasts: bool = False


def preview(scene: Scene, action: str, args: Mapping[str, Any], waive: Sequence[str] = ()) -> Preview:
    """Preview an action by running the real rules on the scene, with usual, low and high dice.

    A player's scene is what they know.
    """
    usual = rehearse(scene.books, scene.state, Command("preview", action, dict(args), scene.by, scene.group_id), waive)
    if isinstance(usual, Refusal):
        return Preview(usual)
    others = [*rehearse_extremes(scene.books, usual, waive)]
    runs = [usual, *others]
    odds_only, guessed = action_named(scene, action).odds_only, any(step.guessed for step in usual.steps)
    times = sorted({_seconds(scene, run.steps) for run in runs})
    route, nights = _trail(scene, usual.steps)
    if any(_trail(scene, run.steps)[1] != nights for run in others):
        nights = []
    readouts = list(_tallies(runs))
    if nights:
        readouts.insert(0, Readout("camp", "Camps at", _camps_in_words(nights)))
    if guessed:
        readouts = [replace(each, text=f"perhaps {each.text}") for each in readouts]
    headline = _headline(scene, runs, times, guessed=guessed)
    if not headline and not odds_only:
        headline = "No more time passes"
    return Preview(
        headline=headline,
        provisos=_provisos(scene, runs, odds_only=odds_only),
        seconds=None if guessed or len(times) > 1 else times[0],
        route=route,
        followers=_followers(usual.steps),
        nights=nights,
        readouts=readouts,
        stages=[] if odds_only else certain_stages(scene.by, usual, others),
        warnings=_warnings(runs),
        forecasts=action_named(scene, action).foresight is not None,
        chances=chances_of_risks(usual, others),
        rolls=other_rolls(scene, usual),
    )


def _seconds(scene: Scene, steps: list[Done]) -> int:
    return Scene(scene.books, steps[-1].state, group=steps[-1].group).clock - scene.clock if steps else 0


def _headline(scene: Scene, runs: Sequence[Rehearsal], times: Sequence[int], *, guessed: bool) -> str:
    """The rule's own headline, if it gives just one however the dice fall, or else the time that the act takes."""
    taken = _range(duration(times[0]), duration(times[-1]))
    if guessed:
        return f"Time unknown: {taken} if the land ahead is open plains"
    usual, *others = ([step.headline for step in run.steps if step.headline] for run in runs)
    if len(usual) == 1 and all(each == usual for each in others):
        return usual[0]
    if len(times) > 1:
        return taken
    return f"{taken}, until {moment(scene.clock + times[0])}" if times[0] else ""


def _range(least: str, most: str) -> str:
    return least if least == most else f"{least} to {most}"


def _provisos(scene: Scene, runs: Sequence[Rehearsal], *, odds_only: bool) -> list[str]:
    """The conditions that a preview takes for granted.

    A player cannot know what else might intervene, so one proviso stands for all that the rules assumed.
    """
    steps = [step for run in runs for step in run.steps]
    if scene.state.partial:
        assumed = [] if odds_only else [provisos.NOTHING_UNFORESEEN]
    else:
        assumed = [proviso for step in steps for proviso in step.provisos]
    asked = [answer.question for step in steps for answer in step.answers if isinstance(answer, Decided)]
    if any(isinstance(question, Request) for question in asked):
        assumed.insert(0, provisos.GM_AGREES)
    if any(isinstance(question, Blanks) for question in asked):
        assumed.append(provisos.BLANKS_AS_SUGGESTED)
    if any(step.stops for step in steps):
        assumed.append(provisos.GOING_ON)
    return [*dict.fromkeys(assumed)]


def _followers(steps: list[Done]) -> list[list[str]]:
    walks = [each.labels for step in steps for each in step.happenings if isinstance(each, Walked)]
    return [list(labels) for labels in walks[1:] if len(labels) > 1]


def _camps_in_words(nights: Sequence[str]) -> str:
    """Such as "0502, 0602 (2 nights)"."""
    stays = ((label, len(list(same))) for label, same in groupby(nights))
    return ", ".join(label if count == 1 else f"{label} ({count} nights)" for label, count in stays)


def _trail(scene: Scene, steps: list[Done]) -> tuple[list[str], list[str]]:
    """The route and the places of its nights. There are neither if the group goes nowhere."""
    route = [scene.place.label] if scene.group.place else []
    nights: list[str] = []
    for happening in (happening for step in steps for happening in step.happenings):
        if isinstance(happening, Entered):
            route.append(happening.place.label)
        elif isinstance(happening, Walked):
            route, nights = list(happening.labels), []
            break
        elif isinstance(happening, BeddedDown):
            nights += route[-1:]
    return (route, nights) if len(route) > 1 else ([], [])


def _tallies(runs: Sequence[Rehearsal]) -> Iterator[Readout]:
    tallied = [[tally for step in run.steps for tally in step.tallies] for run in runs]
    for label, one in {tally.label: tally for tallies in tallied for tally in tallies}.items():
        sums = [sum(tally.amount for tally in tallies if tally.label == label) for tallies in tallied]
        yield Readout(one.icon, label, _range(one.words(min(sums)), one.words(max(sums))))


def _warnings(runs: Sequence[Rehearsal]) -> list[str]:
    """The usual rehearsal's warnings, and whatever would stop another.

    One that does not come up in them all says so.
    """
    warned = [{warning for step in run.steps for warning in step.warnings} for run in runs]
    usual = (warning for step in runs[0].steps for warning in step.warnings)
    stops = (stop for run in runs for step in run.steps for stop in step.stops)
    return [
        warning if all(warning in each for each in warned) else f"Depending on the dice: {warning}"
        for warning in dict.fromkeys((*usual, *stops))
    ]

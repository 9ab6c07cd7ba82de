"""The commands that make a campaign, show it, and forecast a journey in it."""

from collections.abc import Iterator
from typing import Annotated, Any

import typer
from msgspec.structs import asdict

from wending.analysis.forecast import MOST_RUNS
from wending.app import files
from wending.app.books import installed_books
from wending.cli.program import As, File, Json, Of, Pairs, emit, named_values, typed
from wending.cli.viewers import viewpoint_of
from wending.views.previews.forecast import ComparisonRun, ForecastOption
from wending.views.summary import summary

LATEST_LINES = 10


def new(
    file: File,
    rules: Annotated[str, typer.Option(metavar="BOOK,BOOK", help="The rulebooks, in order.")] = "",
    demo: Annotated[bool, typer.Option("--demo", help="Ready to play.")] = False,
    as_json: Json = False,
) -> None:
    """Make a campaign. It never overwrites."""
    books, listed = installed_books(), typed(rules).replace(",", " ").split()
    files.create(file, books, typed(file.stem), listed, demo=demo)
    emit(as_json, {"file": typed(str(file))}, [f"Made {file}. `wending serve` plays it."])


def show(file: File, character: As = None, as_json: Json = False) -> None:
    """Show the GM's view, or exactly a player's."""
    with files.opened(file, installed_books(), writing=False) as campaign:
        view = summary(viewpoint_of(campaign, character, None))
    emit(as_json, view, _described(view))


def _described(view: dict[str, Any]) -> Iterator[str]:
    yield view["name"]
    for group in view["groups"]:
        where = f"at {group['place']} on {group['map']}" if group["place"] else "not on a map"
        yield f"\n{group['name']}, {where}. {group['when']}."
        yield from (f"  {label}: {text}" for label, text in group["status"].items())
        for each in group["characters"]:
            yield f"  {each['name']}: " + ", ".join([f"{each['hp']} of {each['max_hp']} health", *each["status"]])
    for land in view["maps"]:
        yield f"\n{land['name']}: {len(land['places'])} places"
        yield from (f"  {each['at']} {each.get('gm_name') or each['name']}" for each in land["features"])
    yield from (f"\nWaiting: {prompt}" for prompt in view["waiting"])
    for faction in view.get("factions", ()):
        yield from (f"\nWaiting: a step of {faction['name']}: {step}" for step in faction["waiting"])
    yield ""
    yield from (f"{line['entry']:>4}  {line['when']}  {line['text']}" for line in view["log"][-LATEST_LINES:])


def forecast(
    file: File,
    pairs: Pairs = None,
    character: As = None,
    group: Of = None,
    compare: Annotated[bool, typer.Option("--compare", help="Beside the other route and paces.")] = False,
    as_json: Json = False,
) -> None:
    """Forecast a journey, given as for `act travel`. It changes nothing."""
    with files.opened(file, installed_books(), writing=False) as campaign:
        scene = viewpoint_of(campaign, character, group).scene
    comparison_run = ComparisonRun(scene, "travel", named_values(pairs), alone=not compare)
    comparison = comparison_run.advance(MOST_RUNS)
    while not comparison.settled:
        comparison = comparison_run.advance(MOST_RUNS)
    planned, *others = comparison.ways
    data = asdict(planned.forecast) | {"others": {way.title: way.forecast for way in others}}
    emit(
        as_json,
        data,
        [*(line for way in comparison.ways for line in _told_of(way)), comparison.margin, *comparison.assumes],
    )


def _told_of(way: ForecastOption) -> Iterator[str]:
    yield f"{way.title}: {' '.join(way.forecast.route)}"
    yield from (f"  {each.label}: {each.text}" for each in way.readouts)

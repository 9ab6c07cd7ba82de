"""Commands on a campaign file."""

from collections.abc import Iterator
from typing import Annotated, Any

import typer
from msgspec.structs import asdict

from wending.analysis.forecast import MOST_RUNS
from wending.app import files
from wending.app.books import installed_books
from wending.app.campaign import Campaign
from wending.app.hands import Hand, in_order
from wending.app.vantages import gm_vantage, player_vantage, said_to
from wending.cli.program import As, Faces, File, Json, Pairs, cited, emit, faces, named_values, typed
from wending.engine.command import Denied
from wending.engine.questions import Decided, Request, addressee
from wending.engine.scene import named
from wending.views.outlook import Comparing, Prospect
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


def act(
    file: File,
    action: Annotated[str, typer.Argument(metavar="ACTION")],
    pairs: Pairs = None,
    character: As = None,
    dice: Faces = None,
    overrule: Annotated[list[str] | None, typer.Option(metavar="RULE", help="Waive this rule's refusal.")] = None,
    as_json: Json = False,
) -> None:
    """Run an action. Missing dice are rolled, and rulings take their suggested answer."""
    args, unused = named_values(pairs), faces(dice) or []
    hand = Hand(in_order(unused), unattended=True)
    with files.opened(file, installed_books(), writing=True) as campaign:
        by = _character(campaign, character)
        if action in ("undo", "redo"):
            if args:
                raise Denied(f"{action} takes nothing more.")
            said, why = [_turn_back(campaign, action, by)], []
        else:
            entries = campaign.act(files.command(action, args, by), waive=overrule or (), hand=hand)
            heard = [each for entry in entries for each in entry.notices if by is None or by in each.audience]
            said, why = said_to(by, entries), [line for notice in heard for line in notice.why]
    rulings = [f"{each.question.prompt} Taken as suggested: {each.choice}." for each in _told(by, hand.rulings)]
    spare = [f"Dice not needed: {', '.join(map(str, unused))}."] if unused and not by else []
    emit(as_json, {"said": said, "why": why, "rulings": rulings}, [*said, *map(cited, why), *rulings, *spare])


def _told(by: str | None, rulings: list[Decided]) -> list[Decided]:
    """What the GM is asked can name a secret, so a player hears only of their own request and their own choices."""
    return [
        each for each in rulings if by is None or isinstance(each.question, Request) or addressee(each.question) == by
    ]


def _turn_back(campaign: Campaign, action: str, by: str | None) -> str:
    vantage = player_vantage(campaign, by) if by else gm_vantage(campaign)
    step = vantage.undo if action == "undo" else vantage.redo
    if step is None:
        raise Denied(f"There is nothing {'that a player can' if by else 'to'} {action}.")
    if action == "undo":
        campaign.undo(step.act, by)
    else:
        campaign.redo(step.act)
    return f"{action.capitalize()}ne: {step.text}"


def _character(campaign: Campaign, name: str | None) -> str | None:
    players = (each for each in campaign.state.world.characters.values() if each.kind == "player")
    return None if name is None else named(players, name, "player's character").id


def show(file: File, character: As = None, as_json: Json = False) -> None:
    """Show the GM's view, or exactly a player's."""
    with files.opened(file, installed_books(), writing=False) as campaign:
        by = _character(campaign, character)
        view = summary(player_vantage(campaign, by) if by else gm_vantage(campaign))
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
    yield ""
    yield from (f"{line['entry']:>4}  {line['when']}  {line['text']}" for line in view["log"][-LATEST_LINES:])


def forecast(
    file: File,
    pairs: Pairs = None,
    character: As = None,
    compare: Annotated[bool, typer.Option("--compare", help="Beside the other route and paces.")] = False,
    as_json: Json = False,
) -> None:
    """Forecast a journey, given as for `act travel`. It changes nothing."""
    with files.opened(file, installed_books(), writing=False) as campaign:
        by = _character(campaign, character)
        scene = (player_vantage(campaign, by) if by else gm_vantage(campaign)).scene
    comparing = Comparing(scene, "travel", named_values(pairs), alone=not compare)
    while not (outlook := comparing.advance(MOST_RUNS)).settled:
        pass
    planned, *others = outlook.ways
    data = asdict(planned.forecast) | {"others": {way.title: way.forecast for way in others}}
    emit(as_json, data, [*(line for way in outlook.ways for line in _told_of(way)), outlook.margin, *outlook.assumes])


def _told_of(way: Prospect) -> Iterator[str]:
    yield f"{way.title}: {' '.join(way.forecast.route)}"
    yield from (f"  {each.label}: {each.text}" for each in way.readouts)

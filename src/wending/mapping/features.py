"""Keyed features and the GM's notes: making, changing, revealing and hiding them."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.engine.model.events import FeatureGone, FeatureSet
from wending.engine.model.feature import Feature, Place, Visibility
from wending.engine.model.icons import PlaceIcon
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line, paragraph
from wending.engine.rules.happenings import Entered
from wending.engine.rules.scene import Scene, named
from wending.engine.rules.table import Table, reaction
from wending.mapping.atlas import MapName, map_named, place_named
from wending.mapping.finding import as_told, described, drawn_at, find, show_feature
from wending.mapping.forgetting import forget_feature
from wending.mapping.handlers import handler_at
from wending.mapping.zone import pointed_out

Name = Annotated[str, line("Name", blank=False)]
PlayersText = Annotated[str, paragraph("Read aloud", "players get this when they find it", minor=True)]
_MARKDOWN = "in Markdown: 0304, [[a name]] and 2d4 become links"
GmText = Annotated[str, paragraph("For the GM only", _MARKDOWN, minor=True)]
HowFound = Annotated[Visibility, about("How it is found", "on arrival, by a search, or when you reveal it")]
Symbol = Annotated[PlaceIcon, about("Symbol", minor=True)]
Settlement = Annotated[bool, about("A settlement", minor=True)]


class OneFeature(Struct, frozen=True):
    """The arguments of an action on one feature, given by id or name."""

    feature: Annotated[str, line("Place or thing")]


def feature_named(scene: Scene, name: str) -> Feature:
    """The feature with this id or name, among those the sender knows. A hidden and a missing one are refused alike."""
    known = scene.believed().world.features
    found = known.get(name) or named(known.values(), name, "feature")
    return scene.world.features.get(found.id, found)


class NewPlace(Struct, frozen=True):
    name: Name
    at: Annotated[str, line("Place")] = ""
    map: MapName = ""
    visibility: HowFound = "obvious"
    icon: Symbol = "landmark"
    text: PlayersText = ""
    gm_text: GmText = ""
    settlement: Settlement = False


@action("new-place", "New place", "landmark", NewPlace)
def new_place(table: Table, args: NewPlace) -> None:
    place = place_named(map_named(table, args.map), args.at) if args.at else table.place
    fields = {name: given for name, given in asdict(args).items() if name not in ("at", "map")}
    table.record(FeatureSet(Feature(table.new_id("feature"), place, **fields)))
    table.tell_gm(f"Keyed {args.name} to {place.label}.")


class Note(Struct, frozen=True):
    text: Annotated[str, paragraph("Note", "for the GM only", blank=False)]
    at: Annotated[str, line("Place")] = ""
    map: MapName = ""


@action("note", "Add a note", "note", Note)
def note(table: Table, args: Note) -> None:
    if args.at:
        place = place_named(map_named(table, args.map), args.at)
        table.record(FeatureSet(Feature(table.new_id("note"), place, "Note", "pin", "secret", gm_text=args.text)))
    table.tell_gm(f"Note at {args.at}: {args.text}" if args.at else f"Note: {args.text}")


class EditFeature(OneFeature, frozen=True):
    name: Name | None = None
    visibility: HowFound | None = None
    text: Annotated[str, paragraph("Read aloud")] | None = None
    gm_text: Annotated[str, paragraph("For the GM only", _MARKDOWN)] | None = None
    gm_name: Annotated[str, line("Name for the GM only", minor=True)] | None = None
    icon: Symbol | None = None
    settlement: Settlement | None = None


@action("edit-feature", "Edit", "edit", EditFeature)
def edit_feature(table: Table, args: EditFeature) -> None:
    changes = {name: given for name, given in asdict(args).items() if given is not None}
    feature = replace(feature_named(table, changes.pop("feature")), **changes)
    table.record(FeatureSet(feature))
    table.tell_gm(f"Edited {feature.name} at {feature.place.label}.")


class Reveal(OneFeature, frozen=True):
    true_name: Annotated[bool, about("Tell its true name")] = False
    who: Annotated[str, line("To")] = ""


@action("reveal", "Reveal", "reveal", Reveal)
def reveal(table: Table, args: Reveal) -> None:
    """Tell the group of a feature. If `who` names a character, only their player is told."""
    feature = feature_named(table, args.feature)
    minds = _minds_to_tell(table, args.who)
    if args.true_name and feature.gm_name:
        feature = replace(feature, name=feature.gm_name, gm_name="")
        table.record(FeatureSet(feature))
    if feature.kind == "creature":  # Nobody remembers where a creature was, so it must stay in plain sight.
        feature = replace(feature, visibility="obvious")
        table.record(FeatureSet(feature))
        handler_at(table.world, feature.place).point_out(table, minds, feature)
    if args.who:
        met = replace(feature, place=drawn_at(table, feature))
        show_feature(table, minds, met, f"Only you learn of: {described(as_told(table.world, met))}")
    else:
        find(table, feature, "Found" if feature.place == table.group.place else "Learnt of")


def _minds_to_tell(table: Table, who: str) -> tuple[str, ...]:
    if not who:
        return table.minds
    player = table.character(who).played_by
    return (player,) if player else ()


@action("conceal", "Hide again", "hide", OneFeature)
def conceal(table: Table, args: OneFeature) -> None:
    """Have the group forget a feature. An obvious one where it stands becomes hidden, or it would be seen again."""
    feature = feature_named(table, args.feature)
    if feature.visibility == "obvious" and table.world.is_with(table.group, feature.place):
        table.record(FeatureSet(replace(feature, visibility="hidden")))
    pointed_out.lose_sight_of(table, feature)
    forget_feature(table, feature.id)
    table.tell_gm(f"{table.group.name} no longer knows of {feature.name}.")


@action("remove-feature", "Remove", "remove", OneFeature)
def remove_feature(table: Table, args: OneFeature) -> None:
    feature = feature_named(table, args.feature)
    table.record(FeatureGone(feature.id))
    table.tell_gm(f"Removed {feature.name} from {feature.place.label}.")


def stop_to_look(table: Table, place: Place, catches_the_eye: Callable[[Scene, Feature], bool]) -> None:
    """Interrupt the group's move for each new and obvious feature here for which `catches_the_eye` is true."""
    for feature in table.world.features_at(place):
        if (
            feature.visibility == "obvious"
            and feature.id not in table.known.features
            and catches_the_eye(table, feature)
        ):
            table.interrupt(f"They will find {feature.true_name} at {place.label}, and stop there.")


@reaction(Entered)
def look_about(table: Table, entered: Entered) -> None:
    """Stop a group that comes to something with words to read aloud."""
    if handler_at(table.world, entered.place).stops_to_look:
        stop_to_look(table, entered.place, lambda _, feature: bool(feature.text))


PARTS = (new_place, note, edit_feature, reveal, conceal, remove_feature, look_about, *pointed_out.PARTS)

"""The fields that the forms for leads share, and reading the hexes that are typed into them."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec.structs import replace

from wending.content.generated.subjects import hex_map_named
from wending.engine.model.feature import Place
from wending.engine.model.roll_table import Truth
from wending.engine.rules.action import Action
from wending.engine.rules.arguments import about, line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Importance, Offer, Option

TRUTHS: dict[Truth, str] = {"": "Not decided", "true": "True", "half": "Half true", "false": "False"}

Words = Annotated[str, paragraph("What is said", blank=False)]
HowTrue = Annotated[Truth, about("Truth", "stays with you")]
Notes = Annotated[str, paragraph("What is really so", "stays with you", minor=True)]
PointsTo = Annotated[str, line("Points to", "a hex or a place's name; they see a question mark there")]
SpreadsFrom = Annotated[str, line("Spreads from", "a hex or a place's name; it goes by road to the inns")]


def hex_meant(scene: Scene, map: str, text: str, argument: str) -> Place | None:
    """The hex with this label, or that of the place with this name. Blank text gives None. Raises `Denied`."""
    if not text:
        return None
    land = hex_map_named(scene, map)
    if label := land.label(text):
        return Place(land.id, label)
    features = scene.world.features_on(land.id)
    places = {each.place for each in features if text.casefold() in (each.name.casefold(), each.gm_name.casefold())}
    if len(places) != 1:
        fault = "more than one place" if places else "no hex or place"
        raise Denied(f"{land.name} has {fault} called “{text}”. Name a hex {land.naming}.", argument=argument)
    return places.pop()


def lead_form(
    scene: Scene,
    action: Action[Any],
    fixed: Mapping[str, Any] = {},
    *,
    values: Mapping[str, Any] = {},
    tables: list[Option] | None = None,
    importance: Importance = "ordinary",
) -> Offer:
    """The form of an action that takes a lead's fields. It asks only what the campaign's maps and `tables` call for."""
    maps = [Option(land.id, land.name) for land in scene.world.maps.values() if land.overland]
    options = {"truth": [Option(*each) for each in TRUTHS.items()], "map": maps, "table": tables or []}
    unasked = set() if tables else {"table"}
    if len(maps) < 2:
        unasked.add("map")
    if maps:
        values = {"map": hex_map_named(scene, "").id, **values}
    else:
        unasked |= {"at", "source"}
    form = offer(scene, action, fixed, values=values, options=options, importance=importance)
    return replace(form, fields=tuple(each for each in form.fields if each.name not in unasked))

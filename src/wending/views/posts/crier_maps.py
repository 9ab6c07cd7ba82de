"""The town crier's maps, kept to a size that can be sent to a phone."""

from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from wending.content.living.leads.heard import HeardLead, heard_by
from wending.engine.model.world import AnyMap, World
from wending.views.drawing.flattening import flattened
from wending.views.drawing.places import Trail
from wending.views.recap.elements import svg_source, tag, text
from wending.views.recap.story import Draw

LARGEST_DRAWING = 1_000_000
"""The most bytes in a map that stays as it was drawn. A larger one is flattened, at `_LONGEST_SIDE` pixels."""

ENOUGH = 4_000_000
"""Once the maps come to so many bytes, the rest are only named."""

_LONGEST_SIDE = 3200


def figures(known: World, draw: Draw) -> Iterator[Element]:
    """Each known map, overland first. A box beside it enlarges it, which takes no script."""
    size = 0
    for land in sorted(known.maps.values(), key=lambda each: (not each.overland, each.name, each.id)):
        if size >= ENOUGH:
            yield text("p", f"{land.name} is left out, to keep this page small.", "span")
            continue
        drawing = draw(known, land, _leads_on(land, known))
        source = svg_source(drawing if len(drawing) <= LARGEST_DRAWING else flattened(drawing, _LONGEST_SIDE))
        size += len(source)
        larger = tag("label", tag("input", type="checkbox"), text("span", f"Enlarge {land.name}"))
        yield tag("figure", tag("div", tag("img", src=source, alt=f"The map of {land.name}"), tabindex="0"), larger)


def numbered_leads(known: World) -> Iterator[tuple[int, HeardLead]]:
    """The leads that are still open, with the numbers that they have on the maps."""
    return enumerate((each for each in heard_by(known).values() if not each.settled), 1)


def _leads_on(land: AnyMap, known: World) -> Trail:
    numbers = defaultdict(list)
    for number, lead in numbered_leads(known):
        if lead.at and lead.at.map == land.id:
            numbers[lead.at.label].append(str(number))
    return Trail(captions={label: f"Lead {', '.join(each)}" for label, each in numbers.items()})

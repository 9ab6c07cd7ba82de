"""A whole map on one sheet."""

from xml.etree.ElementTree import tostring

from wending.engine.model.world import AnyMap, World
from wending.maps.box import box_round, overlap
from wending.views.drawing.backdrop import draw_backdrop
from wending.views.drawing.places import NO_TRAIL, Trail, draw_features, draw_groups, draw_trail
from wending.views.drawing.svg_painter import INK, PAPER, element, width_of, words
from wending.views.maps.presenters import presenter
from wending.views.maps.tiles import Mosaic

FOR_PRINT, FOR_A_SCREEN = 6000, 2000
"""The most pixels along the longer side of an embedded picture."""

_MARGIN, _HEAD, _TITLE_SIZE, _ROUND_A_TRAIL = 40, 50, 26, 260


def svg(
    world: World, land: AnyMap, trail: Trail = NO_TRAIL, mosaic: Mosaic | None = None, longest: int = FOR_A_SCREEN
) -> str:
    """Draw all that `world` has of one of its maps, or with a `trail` the part round that, as a self-contained SVG."""
    shown, trodden = presenter(land), [label for leg in trail.legs for label in leg]
    features = world.features_on(land.id)
    if trodden:
        shown = shown.near(trodden, _ROUND_A_TRAIL)
        features = [each for each in features if shown.land.ground(each.place.label) == land.ground(each.place.label)]
    drawing = shown.drawing(world)
    walked = drawing.centres(trodden)
    marked = drawing.centres([*(each.place.label for each in features), *trail.captions])
    box = box_round([drawing.box[:2], drawing.box[2:], *walked, *marked], _MARGIN / drawing.painter.unit)
    if walked:
        box = overlap(box, box_round(walked, _ROUND_A_TRAIL / drawing.painter.unit))
    left, top, right, bottom = (at * drawing.painter.unit for at in box)
    wide, tall = right - left, bottom - top
    width, height = max(wide, width_of(land.name, _TITLE_SIZE) + _MARGIN), tall + _HEAD
    backdrop = [draw_backdrop(drawing, box, mosaic, longest)] if mosaic and drawing.pictured else []
    frame = element(
        "svg",
        *drawing.under,
        *backdrop,
        *(each for each in drawing.over if each.tag != "text"),
        *draw_trail(drawing, trail),
        *draw_groups(drawing, world, land),
        # All lettering comes last, so that nothing covers it.
        *(each for each in drawing.over if each.tag == "text"),
        *draw_features(drawing, features, trail.captions),
        viewBox=f"{left:.1f} {top:.1f} {wide:.1f} {tall:.1f}",
        x=(width - wide) / 2,
        y=_HEAD,
        width=wide,
        height=tall,
    )
    sheet = element(
        "svg",
        words("title", land.name),
        element("rect", width=width, height=height, fill=PAPER),
        words("text", land.name, x=width / 2, y=_HEAD - 10, font_size=_TITLE_SIZE, fill=INK, text_anchor="middle"),
        frame,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:.1f} {height:.1f}",
        width=width,
        height=height,
        role="img",
        font_family="Alegreya, Georgia, serif",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return tostring(sheet, encoding="unicode")

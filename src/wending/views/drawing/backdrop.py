"""A map's own picture, embedded in a drawing."""

from base64 import b64encode
from hashlib import sha256
from io import BytesIO
from math import ceil, floor
from xml.etree.ElementTree import Element

from PIL import Image

from wending.maps.box import Box
from wending.maps.square.map import covered
from wending.views.drawing.svg_painter import Drawing, element
from wending.views.maps.tiles import SIDE, TOP_LEVEL, Mosaic


def draw_backdrop(drawing: Drawing, box: Box, mosaic: Mosaic, longest: int) -> Element:
    """Embed the part of a picture that is in `box`, at the finest level that fits within `longest` pixels.

    It is made from the very tiles that the viewer's screen gets.
    """
    left, top, right, bottom = box
    finest = max(right - left, bottom - top) * SIDE / mosaic.span
    level = next((level for level in range(TOP_LEVEL) if finest / 2**level <= longest), TOP_LEVEL)
    span = mosaic.span << level
    x, y = floor(left / span), floor(top / span)
    across, down = ceil(right / span) - x, ceil(bottom / span) - y
    whole = Image.new("RGB", (across * SIDE, down * SIDE))
    for column, row in covered((0, 0), across, down):
        whole.paste(mosaic.tile(level, x + column, y + row), (column * SIDE, row * SIDE))
    content = BytesIO()
    whole.save(content, "JPEG", quality=85)

    side, area = span * drawing.painter.unit, drawing.painter.path(drawing.pictured, closed=True)
    # Several drawings may stand in one page, where ids are shared.
    id = f"area-{sha256(area.encode()).hexdigest()[:12]}"
    uri = f"data:image/jpeg;base64,{b64encode(content.getvalue()).decode()}"
    return element(
        "g",
        element("clipPath", element("path", d=area), id=id),
        element(
            "image", href=uri, x=x * side, y=y * side, width=across * side, height=down * side, clip_path=f"url(#{id})"
        ),
    )

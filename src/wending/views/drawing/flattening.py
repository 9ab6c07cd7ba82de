"""Making a very large drawing small enough to pass on."""

from base64 import b64encode
from io import BytesIO
from xml.etree.ElementTree import Element, fromstring, tostring

from wending.views.drawing.places import NAME_SIZE
from wending.views.drawing.raster import painted
from wending.views.drawing.svg_painter import element


def flattened(svg: str, longest: int) -> str:
    """What `sheet.svg` drew, with its ground as one picture of so many pixels. Its names stay sharp, as text."""
    sheet = fromstring(svg.replace(" xmlns=", " data-xmlns=", 1))  # With a namespace, every tag would be renamed.
    sheet.set("xmlns", sheet.attrib.pop("data-xmlns"))
    frame = sheet[-1]
    names = [each for each in frame if _is_name(each)]
    frame[:] = [each for each in frame if not _is_name(each)]
    content = BytesIO()
    painted(tostring(sheet, encoding="unicode"), longest).save(content, "WEBP", quality=60)
    source = f"data:image/webp;base64,{b64encode(content.getvalue()).decode()}"
    frame[:] = names
    sheet[:] = [element("image", href=source, width=sheet.attrib["width"], height=sheet.attrib["height"]), frame]
    return tostring(sheet, encoding="unicode")


def _is_name(part: Element) -> bool:
    return part.tag == "text" and float(part.attrib["font-size"]) >= NAME_SIZE

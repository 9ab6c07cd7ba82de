"""One of our own drawings as pixels, for where SVG is not taken or would be too large. It reads no other SVG.

resvg's Python binding will not do: it holds the interpreter for the seconds that a large map takes, which stops play,
and it leaves out all lettering on a server that lacks the font.
"""

import cmath
import re
from base64 import b64decode
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from math import radians
from xml.etree.ElementTree import Element, fromstring

from PIL import Image, ImageColor, ImageDraw, ImageFont

from wending.views.drawing.path_data import Run, dashes, runs
from wending.views.drawing.svg_painter import PAPER

_OVERSAMPLING = 2
"""Pillow's lines are jagged, so a picture is drawn this much larger and then shrunk."""

_MOST_ZOOM, _SMALLEST_LETTERS = 2, 4
_SERIFS = ("georgia.ttf", "Georgia.ttf", "DejaVuSerif.ttf", "LiberationSerif-Regular.ttf")


def painted(svg: str, longest: int) -> Image.Image:
    """Paint what `sheet.svg` drew, within so many pixels each way."""
    sheet = fromstring(svg)
    zoom = min(_MOST_ZOOM, longest / max(_number(sheet, "width"), _number(sheet, "height")))
    return _Canvas(sheet, zoom * _OVERSAMPLING).picture.reduce(_OVERSAMPLING)


def png(svg: str, longest: int) -> bytes:
    """A drawing `painted` as a PNG."""
    content = BytesIO()
    painted(svg, longest).save(content, "PNG")
    return content.getvalue()


def _number(element: Element, name: str, otherwise: float = 0) -> float:
    return float(element.get(name, otherwise))


def _point(element: Element, x: str = "x", y: str = "y") -> complex:
    return complex(_number(element, x), _number(element, y))


def _colour(element: Element, name: str) -> tuple[int, ...] | None:
    written = element.get(name, "none")
    return None if written == "none" else (*ImageColor.getrgb(written), round(255 * _number(element, "opacity", 1)))


@lru_cache(32)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    for name in _SERIFS:
        with suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)


class _Canvas:
    """The `picture` of one `svg` element, whose view box is the same size as itself."""

    def __init__(self, svg: Element, scale: float) -> None:
        left, top, wide, tall = map(float, svg.attrib["viewBox"].split())
        self._corner, self._scale = complex(left, top), scale
        self.picture = Image.new("RGB", (max(1, int(wide * scale)), max(1, int(tall * scale))), PAPER)
        self._pen = ImageDraw.Draw(self.picture, "RGBA")
        for each in svg:
            self._paint(each)

    def _pixel(self, point: complex) -> tuple[int, int]:
        at = (point - self._corner) * self._scale
        return round(at.real), round(at.imag)

    def _paint(self, element: Element) -> None:
        fill, stroke = _colour(element, "fill"), _colour(element, "stroke")
        width = max(1, round(_number(element, "stroke-width", 1) * self._scale))
        match element.tag.rpartition("}")[2]:
            case "svg":
                self.picture.paste(_Canvas(element, self._scale).picture, self._pixel(_point(element)))
            case "path":
                self._path(element, width)
            case "rect":
                corners = (
                    self._pixel(_point(element)),
                    self._pixel(_point(element) + _point(element, "width", "height")),
                )
                self._pen.rounded_rectangle(corners, _number(element, "rx") * self._scale, fill, stroke, width)
            case "circle":
                radius = _number(element, "r") * self._scale + width / 2
                self._pen.circle(self._pixel(_point(element, "cx", "cy")), radius, fill, stroke, width)
            case "text":
                self._text(element, width // 2)
            case "g":
                self._backdrop(*element)
            case "title":
                pass
            case tag:
                raise ValueError(f"A “{tag}” cannot be drawn.")

    def _path(self, path: Element, width: int) -> None:
        fill, stroke = _colour(path, "fill"), _colour(path, "stroke")
        x, y, degrees = map(float, re.findall(r"-?[\d.]+", path.get("transform", "0 0 0")))
        shift, turn = complex(x, y), cmath.rect(1, radians(degrees))
        pattern = path.get("stroke-dasharray", "none")
        for unturned in runs(path.attrib["d"]):
            run = [point * turn + shift for point in unturned]
            if fill:
                self._pen.polygon([*map(self._pixel, run)], fill)
            if stroke:
                for piece in [run] if pattern == "none" else dashes(run, *map(float, pattern.split())):
                    self._line(piece, stroke, width, rounded=path.get("stroke-linecap") != "butt")

    def _line(self, run: Run, colour: tuple[int, ...], width: int, *, rounded: bool) -> None:
        pixels = [*map(self._pixel, run)]
        self._pen.line(pixels, colour, width, "curve")
        if rounded and width > 4:
            for end in (pixels[0], pixels[-1]):
                self._pen.circle(end, width / 2 - 1, colour)

    def _text(self, text: Element, halo: int) -> None:
        size, (x, y) = round(_number(text, "font-size") * self._scale), self._pixel(_point(text))
        if size >= _SMALLEST_LETTERS * _OVERSAMPLING and 0 <= x <= self.picture.width and 0 <= y <= self.picture.height:
            fill = _colour(text, "fill")
            self._pen.text((x, y), text.text or "", fill, _font(size), "ms", stroke_width=halo, stroke_fill=PAPER)

    def _backdrop(self, clip: Element, image: Element) -> None:
        """Paint a map's own picture, within the area that is known."""
        (left, top), step = self._pixel(_point(image)), self._scale * _number(image, "width")
        with Image.open(BytesIO(b64decode(image.attrib["href"].partition(",")[2]))) as source:
            step = source.width / step
            placing = (step, 0, -left * step, 0, step, -top * step)
            placed = source.transform(self.picture.size, Image.Transform.AFFINE, placing, Image.Resampling.BILINEAR)
        mask = Image.new("1", self.picture.size)
        pen = ImageDraw.Draw(mask)
        for run in runs(clip[0].attrib["d"]):
            pen.polygon([*map(self._pixel, run)], 1)
        self.picture.paste(placed, mask=mask)

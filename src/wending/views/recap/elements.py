"""The elements of a page that needs nothing else: no script, no font and no picture is fetched."""

from importlib.resources import files
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

_STYLE = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def document(title: str, *body: Element, style: str = "") -> str:
    """A whole page, with any `style` of its own after the recap's."""
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        Element("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        text("title", title),
        text("style", _STYLE + style),
    )
    html = tag("html", head, tag("body", *body, text("footer", "Kept by Wending")), lang="en")
    return f"<!doctype html>\n{tostring(html, encoding='unicode', method='html')}\n"


def tag(name: str, /, *children: Element, **attributes: str) -> Element:
    element = Element(name, attributes)
    element.extend(children)
    return element


def text(name: str, words: str, style: str = "") -> Element:
    element = Element(name, {"class": style} if style else {})
    element.text = words
    return element


def svg_source(svg: str) -> str:
    """A drawing as an image's source, so that nothing in it can bear on the page or on another drawing."""
    return f"data:image/svg+xml,{quote(svg, safe='/=:,;+')}"

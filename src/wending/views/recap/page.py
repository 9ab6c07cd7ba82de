"""A recap as one page that needs nothing else: no script, no font and no picture is fetched."""

from collections.abc import Iterator
from importlib.resources import files
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

from wending.views.notes.writing import add_blocks
from wending.views.recap.shapes import FOR_THE_GM, NOTHING_YET, Passage, Recap, RecapDay, RecapMap, RecapTale

_STYLE = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def page(recap: Recap) -> str:
    head = _tag(
        "head",
        _tag("meta", charset="utf-8"),
        Element("meta", {"http-equiv": "Content-Security-Policy", "content": _POLICY}),
        _tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        _text("title", f"{recap.campaign}: {recap.title.lower()}"),
        _text("style", _STYLE),
    )
    warning = [_text("p", FOR_THE_GM, "warning")] if recap.for_gm else []
    header = _tag("header", _text("p", recap.title, "eyebrow"), _text("h1", recap.campaign), *warning)
    tales = [_tale(tale) for tale in recap.tales] or [_text("p", NOTHING_YET)]
    body = _tag("body", header, _tag("main", *tales), _text("footer", "Kept by Wending"))
    return f"<!doctype html>\n{tostring(_tag('html', head, body, lang='en'), encoding='unicode', method='html')}\n"


def _tag(tag: str, /, *children: Element, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.extend(children)
    return element


def _text(tag: str, text: str, style: str = "") -> Element:
    element = Element(tag, {"class": style} if style else {})
    element.text = text
    return element


def _tale(tale: RecapTale) -> Element:
    heading = _text("h2", tale.name), _text("p", tale.span, "span")
    return _tag("article", *heading, *map(_figure, tale.maps), _tag("ol", *map(_day, tale.days)))


def _figure(land: RecapMap) -> Element:
    """A map as an image, so that nothing in one drawing can bear on the page or on another."""
    source = f"data:image/svg+xml,{quote(land.svg, safe='/=:,;+')}"
    return _tag("figure", _tag("img", src=source, alt=f"The route on {land.name}"))


def _day(day: RecapDay) -> Element:
    when = _tag("header", _text("h3", day.title), _text("p", day.aside))
    story = (element for passage in day.story for element in _passage(passage))
    entries = [*day.ways, *(line for section in day.sections for line in section.lines)]
    ledger = _tag("details", _text("summary", "Ledger"), _tag("ul", *(_text("li", each) for each in entries)))
    return _tag("li", when, _tag("div", *story, ledger))


def _passage(passage: Passage) -> Iterator[Element]:
    paragraph = _tag("p", _text("span", " ".join(passage.sentences)))
    if passage.secret:
        paragraph.insert(0, _text("span", "GM only", "secret"))
    yield paragraph
    if passage.aloud:
        aloud = Element("div", {"class": "aloud"})
        add_blocks(aloud, passage.aloud)
        yield aloud

"""A recap as one page that needs nothing else."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from wending.views.notes.writing import add_blocks
from wending.views.recap.elements import document, svg_source, tag, text
from wending.views.recap.shapes import FOR_THE_GM, NOTHING_YET, Passage, Recap, RecapDay, RecapMap, RecapTale


def page(recap: Recap) -> str:
    warning = [text("p", FOR_THE_GM, "warning")] if recap.for_gm else []
    header = tag("header", text("p", recap.title, "eyebrow"), text("h1", recap.campaign), *warning)
    tales = [_tale(tale) for tale in recap.tales] or [text("p", NOTHING_YET)]
    return document(f"{recap.campaign}: {recap.title.lower()}", header, tag("main", *tales))


def _tale(tale: RecapTale) -> Element:
    heading = text("h2", tale.name), text("p", tale.span, "span")
    return tag("article", *heading, *map(_figure, tale.maps), told_days(tale.days))


def _figure(land: RecapMap) -> Element:
    return tag("figure", tag("img", src=svg_source(land.svg), alt=f"The route on {land.name}"))


def told_days(days: Iterable[RecapDay]) -> Element:
    return tag("ol", *map(_day, days))


def _day(day: RecapDay) -> Element:
    when = tag("header", text("h3", day.title), text("p", day.aside))
    story = (element for passage in day.story for element in _passage(passage))
    entries = [*day.ways, *(line for section in day.sections for line in section.lines)]
    ledger = tag("details", text("summary", "Ledger"), tag("ul", *(text("li", each) for each in entries)))
    return tag("li", when, tag("div", *story, ledger))


def _passage(passage: Passage) -> Iterator[Element]:
    paragraph = tag("p", text("span", " ".join(passage.sentences)))
    if passage.secret:
        paragraph.insert(0, text("span", "GM only", "secret"))
    yield paragraph
    if passage.aloud:
        aloud = Element("div", {"class": "aloud"})
        add_blocks(aloud, passage.aloud)
        yield aloud

"""The town crier: one page of what is known at home, for a club whose server is off."""

from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from importlib.resources import files
from typing import NamedTuple
from xml.etree.ElementTree import Element

from wending.engine.model.world import World
from wending.journal.club import Report
from wending.naming import listing
from wending.views.notes.parsing import parse, plain
from wending.views.notes.writing import add_blocks
from wending.views.posts.crier_maps import figures, numbered_leads
from wending.views.posts.upcoming import Upcoming
from wending.views.recap.elements import document, tag, text
from wending.views.recap.page import told_days
from wending.views.recap.shapes import RecapTale
from wending.views.recap.story import Draw

MOST_STORIES, MOST_REPORTS = 12, 24

_STYLE = files(__package__).joinpath("crier.css").read_text(encoding="utf-8")


class Story(NamedTuple):
    """The recap of an outing, and the names of those who went."""

    tale: RecapTale
    members: Sequence[str]


class News(NamedTuple):
    """All that the crier is made from: what is `known` at home, and the club's public posts, at the time `now`."""

    campaign: str
    known: World
    plans: Sequence[Upcoming]
    stories: Sequence[Story]
    reports: Sequence[Report]
    now: float


def crier(news: News, draw: Draw, zone: tzinfo | None) -> str:
    """Write the page. With no script it cannot know its reader's time zone, so it names `zone`, or this computer's."""
    sections = {
        "Board": [_expedition(each, zone) for each in news.plans if not each.expedition.cancelled],
        "Map": [*figures(news.known, draw)],
        "Leads": [*_leads(news.known)],
        "Recaps": _first_open([_story(each) for each in news.stories]),
        "Reports": _first_open([_report(each, zone) for each in news.reports]),
    }
    filled = {title: parts for title, parts in sections.items() if parts}
    dated = text("p", f"As known at home on {_day(news.now, zone)}", "span")
    return document(
        f"{news.campaign}: the town crier",
        tag("header", text("p", "The town crier", "eyebrow"), text("h1", news.campaign), dated),
        tag("nav", *(tag("a", text("span", title), href=f"#{title.lower()}") for title in filled)),
        tag("main", *(tag("section", text("h2", title), *parts, id=title.lower()) for title, parts in filled.items()))
        if filled
        else tag("main", text("p", "No news has been brought home yet.")),
        style=_STYLE,
    )


def _day(seconds: float, zone: tzinfo | None) -> str:
    moment = datetime.fromtimestamp(seconds, zone)
    return f"{moment:%A} {moment.day} {moment:%B %Y}"


def _expedition(plan: Upcoming, zone: tzinfo | None) -> Element:
    expedition = plan.expedition
    start = datetime.fromtimestamp(expedition.starts, zone).astimezone(zone)
    return tag(
        "article",
        text("h3", expedition.title),
        text("p", f"{_day(expedition.starts, zone)}, {start:%H:%M %Z}", "when"),
        *(text("p", line) for line in plan.facts()),
        *([text("p", expedition.details, "details")] if expedition.details else []),
    )


def _leads(known: World) -> Iterator[Element]:
    for number, lead in numbered_leads(known):
        notes = []
        if lead.at:
            notes.append(f"Said to be at {lead.at.label}.")
        if lead.town:
            notes.append(f"Heard in {lead.town}.")
        words = tag("div", text("p", plain(lead.text)), text("p", " ".join(notes), "soft"))
        yield tag("div", text("b", str(number)), words, **{"class": "lead"})


def _folded(title: str, aside: str, body: Element) -> Element:
    return tag("details", tag("summary", text("h3", title), text("span", aside, "soft")), body, **{"class": "folded"})


def _first_open(folded: list[Element]) -> list[Element]:
    if folded:
        folded[0].set("open", "")
    return folded


def _story(story: Story) -> Element:
    return _folded(story.tale.name, f"{story.tale.span}: {listing(story.members)}", told_days(story.tale.days))


def _report(report: Report, zone: tzinfo | None) -> Element:
    body = text("div", "", "aloud report")
    add_blocks(body, parse(report.text).blocks)
    return _folded(report.title, f"{report.byline}, {_day(report.posted, zone)}", body)

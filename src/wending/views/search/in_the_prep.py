"""Searching what only the GM has: factions, tables, rules, and the books' cards, such as reminders and creatures."""

from collections.abc import Iterator

from wending.content.living.factions.faction import factions_of
from wending.engine.model.roll_table import RollTable, TableRow
from wending.engine.widgets.vocabulary import Card
from wending.views.notes.links import table_roll
from wending.views.search.query import Query
from wending.views.search.shapes import Hit, ToCard, ToRule
from wending.views.viewpoint import Viewpoint


def factions(viewpoint: Viewpoint, query: Query) -> Iterator[Hit]:
    for each in factions_of(viewpoint.scene.world):
        prose = (each.goal, *(step.text for step in each.steps))
        if query.is_in(each.name, "faction", *prose):
            where = each.seat.label if each.seat else ""
            yield Hit(ToCard("factions", each.id), each.name, "flag", where, query.excerpt(*prose))


def tables(viewpoint: Viewpoint, query: Query) -> Iterator[Hit]:
    for each in viewpoint.scene.world.tables.values():
        to = table_roll(each.id, each.name)
        if query.touches(each.name) and query.is_in("roll", each.name):
            yield Hit(to, each.name, "table", f"Roll {each.dice}")
        elif row := _row_with(each, query):
            yield Hit(to, each.name, "table", f"Roll {each.dice}", query.excerpt(row.text, row.notes))


def _row_with(table: RollTable, query: Query) -> TableRow | None:
    return next((row for row in table.rows if query.is_in(row.text, row.notes)), None)


def rules(viewpoint: Viewpoint, query: Query) -> Iterator[Hit]:
    """The rules of the campaign's books, which are also found by the names of their settings."""
    for book in sorted(viewpoint.scene.listed, key=lambda book: book.always):
        for rule in book.rules:
            settings = [each.label("") for each in book.settings if each.rule == rule.id and not each.within]
            prose = (rule.text, rule.ruling, ", ".join(settings))
            if query.is_in(rule.title, rule.id, *prose):
                yield Hit(ToRule(book.id, rule.id), rule.title, "book", book.text.title, query.excerpt(*prose))


def cards(viewpoint: Viewpoint, query: Query) -> Iterator[tuple[str, Hit]]:
    """The cards of what is going on and of the prep, each with the title of the list that it belongs in."""
    scene = viewpoint.scene
    for card in scene.widgets("status"):
        if isinstance(card, Card) and _fits(card, query):
            yield "Going on now", _hit(ToCard("status", card.id), card, query)
    for target, card in prep_cards(viewpoint, query):
        if card.id not in scene.world.tables and _fits(card, query):
            yield card.section or "Prep", _hit(ToCard("prep", card.id, card.section, target), card, query)


def prep_cards(viewpoint: Viewpoint, query: Query) -> list[tuple[str, Card]]:
    """The prep's cards, each with the word that a long list must be searched for before it shows that card, if any."""
    found: dict[tuple[str, str], tuple[str, Card]] = {}
    for target in ("", max(query.words, key=len)):
        for card in viewpoint.scene.widgets("prep", target):
            if isinstance(card, Card):
                found.setdefault((card.section, card.id), (target, card))
    return list(found.values())


def _prose(card: Card) -> list[str]:
    return [card.text, card.secret, *(each.text for each in card.readouts)]


def _fits(card: Card, query: Query) -> bool:
    return query.is_in(card.title, card.section, *_prose(card))


def _hit(to: ToCard, card: Card, query: Query) -> Hit:
    return Hit(to, card.title, card.icon, card.badge, query.excerpt(*_prose(card)))
